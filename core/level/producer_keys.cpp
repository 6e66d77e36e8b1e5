#include "level/producer_keys.h"

#include <array>
#include <fmt/format.h>

#include "base/limits.h"
#include "json/common_keys.h"

namespace sw {

namespace {

constexpr std::array<std::string_view, 3> kShapeNames{"ramp", "sawtooth", "drawn"};
constexpr std::array<std::pair<std::string_view, int Economy::*>, 6> kEconomyCounts{{
    {"freeHints", &Economy::freeHints},
    {"freeUndos", &Economy::freeUndos},
    {"hintsPerAd", &Economy::hintsPerAd},
    {"undosPerAd", &Economy::undosPerAd},
    {"adsPerAttempt", &Economy::adsPerAttempt},
    {"interstitialEvery", &Economy::interstitialEvery},
}};

StarRule readStarRule(json::Object keys) {
    StarRule rule;
    if (const auto three = keys.take("three")) rule.three = three->number(1, StarRule::kGreatest);
    if (const auto two = keys.take("two")) rule.two = two->number(1, StarRule::kGreatest);
    rule.extra = keys.rest();
    return rule;
}

Economy readEconomy(json::Object keys) {
    Economy economy;
    for (const auto& [key, count] : kEconomyCounts) readCount(keys, key, economy.*count, 0, Economy::kMost);
    if (const auto boosters = keys.take("boosters")) {
        for (const json::Value& name : boosters->elements(kBoosterNames.size(), "boosters"))
            economy.boosters.insert(static_cast<Booster>(name.choice(kBoosterNames)));
    }
    economy.extra = keys.rest();
    return economy;
}

std::string writeEconomy(const Economy& economy) {
    json::ObjectWriter keys;
    for (const auto& [key, count] : kEconomyCounts) keys.number(key, economy.*count);
    const auto nameOf = [](Booster booster) {
        return json::quote(kBoosterNames.at(static_cast<std::size_t>(booster)));
    };
    return keys.raw("boosters", json::inlineList(json::each(economy.boosters, nameOf)))
        .extra(economy.extra)
        .onOneLine();
}

TargetCurve readCurve(const json::Value& value, int packLevels) {
    json::Object keys(value);
    TargetCurve curve;
    if (const auto shape = keys.take("shape"))
        curve.shape = static_cast<TargetCurve::Shape>(shape->choice(kShapeNames));
    readCount(keys, "from", curve.from, 0, 100);
    readCount(keys, "to", curve.to, 0, 100);
    readCount(keys, "period", curve.period, 2, kMaxPackLevels);
    readCount(keys, "drop", curve.drop, 0, 100);
    // Without the key, it stays where it is now when the pack grows.
    if (curve.shape != TargetCurve::Shape::Drawn) curve.levels = packLevels;
    readCount(keys, "levels", curve.levels, 1, kMaxPackLevels);
    if (const auto points = keys.take("points")) {
        for (const json::Value& point : points->elements(kMaxPackLevels, "points")) {
            const std::vector<json::Value> pair = point.tuple(2, "[level, score]");
            if (!curve.points.emplace(pair[0].integer(1, kMaxPackLevels), pair[1].integer(0, 100)).second)
                point.fail("this level is given twice");
        }
    }
    if (curve.shape == TargetCurve::Shape::Drawn && curve.points.empty())
        value.fail("a drawn curve needs points");
    curve.extra = keys.rest();
    return curve;
}

std::string writeCurve(const TargetCurve& curve) {
    json::ObjectWriter keys;
    keys.text("shape", kShapeNames.at(static_cast<std::size_t>(curve.shape)))
        .number("from", curve.from)
        .number("to", curve.to);
    keys.number("period", curve.period).number("drop", curve.drop);
    if (curve.levels > 0) keys.number("levels", curve.levels);
    const auto write = [](const auto& point) { return fmt::format("[{}, {}]", point.first, point.second); };
    if (!curve.points.empty()) keys.raw("points", json::inlineList(json::each(curve.points, write)));
    return keys.extra(curve.extra).onOneLine();
}

void readPlayers(const json::Value& list, std::map<std::string, PlayerRecord>& players) {
    for (const json::Value& value : list.elements(kMaxCount, "records")) {
        json::Object keys(value);
        const auto [entry, isNew] = players.try_emplace(std::string(keys.require("level").string()));
        if (!isNew) value.fail("this level is given twice");
        PlayerRecord& record = entry->second;
        record.attempts = keys.require("attempts").integer(1, kMaxCount);
        record.wins = keys.require("wins").integer(0, record.attempts);
        if (const auto moves = keys.take("moves")) record.moves = moves->number(0, kMaxCount);
        if (const auto played = keys.take("fingerprint")) record.fingerprint = played->string();
        record.extra = keys.rest();
    }
}

std::string writePlayer(const std::pair<const std::string, PlayerRecord>& entry) {
    const auto& [level, record] = entry;
    json::ObjectWriter keys;
    keys.text("level", level).number("attempts", record.attempts).number("wins", record.wins);
    if (record.moves) keys.raw("moves", fmt::format("{}", *record.moves));
    if (!record.fingerprint.empty()) keys.text("fingerprint", record.fingerprint);
    return keys.extra(record.extra).onOneLine();
}

}  // namespace

void readProducerKeys(json::Object& file, PackManifest& manifest) {
    if (const auto stars = file.take("stars")) manifest.stars = readStarRule(json::Object(*stars));
    if (const auto economy = file.take("economy")) manifest.economy = readEconomy(json::Object(*economy));
    if (const auto curve = file.take("curve"))
        manifest.curve = readCurve(*curve, static_cast<int>(manifest.levels.size()));
    if (const auto players = file.take("players")) readPlayers(*players, manifest.players);
}

void writeProducerKeys(json::ObjectWriter& file, const PackManifest& manifest) {
    if (const StarRule& rule = manifest.stars; rule != StarRule()) {
        file.raw("stars", json::ObjectWriter()
                              .raw("three", fmt::format("{}", rule.three))
                              .raw("two", fmt::format("{}", rule.two))
                              .extra(rule.extra)
                              .onOneLine());
    }
    if (manifest.economy) file.raw("economy", writeEconomy(*manifest.economy));
    if (manifest.curve) file.raw("curve", writeCurve(*manifest.curve));
    if (!manifest.players.empty())
        file.raw("players", json::blockList(json::each(manifest.players, writePlayer)));
}

}  // namespace sw
