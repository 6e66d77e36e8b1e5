#include "level/player_keys.h"

#include <fmt/format.h>

#include "base/figure_set.h"
#include "base/form.h"
#include "base/limits.h"
#include "json/common_keys.h"
#include "level/pack_keys.h"
#include "level/tester_keys.h"

namespace sw {
namespace {

constexpr double kMostLogOdds = 100;
constexpr std::array<std::string_view, 2> kUnfinishedNames{"lost", "leftOut"};

/// Calls `visit(key, number, least, most)`.
void forEachFigure(auto& calibration, auto visit) {
    visit("skill", calibration.skills.middle, 0, 1);
    visit("skillSpread", calibration.skills.spread, 0.05, 1);
    visit("quitsPerLoss", calibration.quitsPerLoss, 0, 1);
    visit("quitsPerWin", calibration.quitsPerWin, 0, 1);
    visit("persistenceSpread", calibration.persistenceSpread, 0, 10);
    visit("abilitySpread", calibration.abilitySpread, 0, 10);
    visit("shift", calibration.shift, -kMostLogOdds, kMostLogOdds);
    visit("slope", calibration.slope, 0, kMostLogOdds);
    visit("perLength", calibration.perLength, -kMostLogOdds, kMostLogOdds);

    visit("error", calibration.error, 0, 1);
    visit("guessError", calibration.guessError, 0, 1);
    visit("scatter", calibration.scatter, 0, kMostLogOdds);
}

/// Releases 1 and 2 kept one record a level in `pack.json`, with neither a date nor the order of play.
FigureSet readEarlierFigures(const json::Value& list, int format, const PackManifest& manifest) {
    FigureSet set{.name = fmt::format("import-earlier-{:08x}", hashOfText(list.canonicalText()) >> 32),
                  .levels = playedLevelsOf(manifest)};
    std::map<std::string, std::size_t> places;
    for (const std::string& file : manifest.levels) places.emplace(file, places.size());
    for (const json::Value& value : list.elements(kMaxCount, "records")) {
        json::Object keys(value);
        const std::string file(keys.require("level").string());
        const auto [place, isUnlisted] = places.try_emplace(file, set.levels.size());
        PlayedLevel& level =
            isUnlisted ? set.levels.emplace_back(PlayedLevel{{file}}) : set.levels[place->second];
        PlayerRecord& record = level.record;
        if (record.attempts > 0) value.fail("this level is given twice");
        record.attempts = keys.require("attempts").integer(1, kMaxCount);
        record.wins = keys.require("wins").integer(0, record.attempts);
        if (const auto moves = keys.take("moves")) record.moves = moves->number(0, kMaxCount);
        if (const auto played = keys.take("fingerprint")) level.version.fingerprint = played->string();
        if (const auto count = format > 1 ? keys.take("players") : std::nullopt) {
            record.players = count->integer(1, record.attempts);
            if (const auto first = keys.take("firstWins"))
                record.firstWins = first->integer(0, *record.players);
        }
        record.extra = keys.rest();
    }
    if (countsLikeACohort(set)) takeAsCohort(set);
    return set;
}

Counting readCounting(json::Object keys) {
    Counting counting;
    if (const auto rule = keys.take("unfinished"))
        counting.leavesOutUnfinished = rule->choice(kUnfinishedNames) == 1;
    if (const auto addsUp = keys.take("addUp")) counting.addsUpSets = addsUp->boolean();
    return counting;
}

/// A fit to imports is kept with the newest of them, so that two people's imports leave `pack.json` alone.
bool keepsCalibration(const PackManifest& manifest) {
    return manifest.calibration != Calibration() && manifest.imports.empty();
}

}  // namespace

Calibration readCalibration(json::Object keys) {
    Calibration calibration;
    forEachFigure(calibration, [&](std::string_view key, double& number, double least, double most) {
        if (const auto value = keys.take(key)) number = value->number(least, most);
    });
    readCount(keys, "levels", calibration.levels, 0, kMaxPackLevels);
    readCount(keys, "timedLevels", calibration.timedLevels, 0, kMaxPackLevels);
    if (const auto thinking = calibration.timedLevels > 0 ? keys.take("thinking") : std::nullopt)
        calibration.thinking = thinking->number(Calibration::kLeastThinking, Calibration::kMostThinking);
    if (const auto gains = keys.take("gains")) {
        for (const json::Value& gain : gains->elements(kMaxPackLevels, "gains"))
            calibration.gains.push_back(gain.number(-kMostLogOdds, kMostLogOdds));
    }
    calibration.extra = keys.rest();
    return calibration;
}

std::string writeCalibration(const Calibration& calibration) {
    const auto write = [](double number) { return fmt::format("{}", number); };
    json::ObjectWriter keys;
    keys.number("levels", calibration.levels);
    forEachFigure(calibration, [&](std::string_view key, double number, double /*least*/, double /*most*/) {
        keys.raw(key, write(number));
    });
    if (calibration.timedLevels > 0)
        keys.number("timedLevels", calibration.timedLevels).raw("thinking", write(calibration.thinking));
    return keys.raw("gains", json::inlineList(json::each(calibration.gains, write)))
        .extra(calibration.extra)
        .onOneLine();
}

void readPlayerKeys(json::Object& file, int format, PackManifest& manifest) {
    if (const auto players = file.take("players"); players && format > 2) {
        manifest.counting = readCounting(json::Object(*players));
    } else if (players && !players->elements(kMaxCount, "records").empty()) {
        manifest.imports = FigureSets({readEarlierFigures(*players, format, manifest)});
    }
    if (const auto calibration = format > 1 ? file.take("crowd") : std::nullopt)
        manifest.calibration = readCalibration(json::Object(*calibration));
    if (const auto list = format > 1 ? file.take("testers") : std::nullopt) {
        std::vector<Tester> testers;
        std::ranges::transform(list->elements(Testers::kMost, "testers"), std::back_inserter(testers),
                               readTester);
        manifest.testers = Testers(std::move(testers));
    }
}

void writePlayerKeys(json::ObjectWriter& file, const PackManifest& manifest) {
    if (keepsCalibration(manifest)) file.raw("crowd", writeCalibration(manifest.calibration));
    if (manifest.counting == Counting()) return;
    file.raw("players", json::ObjectWriter()
                            .text("unfinished", kUnfinishedNames.at(manifest.counting.leavesOutUnfinished))
                            .flag("addUp", manifest.counting.addsUpSets)
                            .onOneLine());
}

int formatOfPlayerKeys(const PackManifest& manifest) {
    return manifest.counting != Counting() ? 3 : keepsCalibration(manifest) ? 2 : 1;
}

}  // namespace sw
