#include <array>
#include <fmt/format.h>

#include "json/common_keys.h"
#include "level/level_format.h"
#include "level/pack_keys.h"

namespace sw {

namespace {

constexpr std::array<std::pair<std::string_view, int Economy::*>, 6> kEconomyCounts{{
    {"freeHints", &Economy::freeHints},
    {"freeUndos", &Economy::freeUndos},
    {"hintsPerAd", &Economy::hintsPerAd},
    {"undosPerAd", &Economy::undosPerAd},
    {"adsPerAttempt", &Economy::adsPerAttempt},
    {"interstitialEvery", &Economy::interstitialEvery},
}};

StarRule readStarRule(json::Object keys, int format) {
    StarRule rule;
    if (const auto none = format > 2 ? keys.take("none") : std::nullopt) rule.isOn = !none->boolean();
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

}  // namespace

void readProducerKeys(json::Object& file, int format, PackManifest& manifest) {
    if (const auto stars = file.take("stars")) manifest.stars = readStarRule(json::Object(*stars), format);
    if (const auto economy = file.take("economy")) manifest.economy = readEconomy(json::Object(*economy));
}

void writeProducerKeys(json::ObjectWriter& file, int format, const PackManifest& manifest) {
    if (const StarRule& rule = manifest.stars; rule != StarRule()) {
        json::ObjectWriter keys;
        if (!rule.isOn) keys.flag("none", true);
        keys.raw("three", fmt::format("{}", rule.three)).raw("two", fmt::format("{}", rule.two));
        file.raw("stars",
                 keys.extra(format > 2 ? ownKeysIn(format, rule.extra, {"none"}) : rule.extra).onOneLine());
    }
    if (manifest.economy) file.raw("economy", writeEconomy(*manifest.economy));
}

ExtraKeys ownKeysIn(int format, ExtraKeys keys, std::initializer_list<const char*> reserved) {
    for (const char* key : reserved) {
        auto own = format > 1 ? keys.extract(key) : ExtraKeys::node_type();
        if (!own) continue;
        do {
            own.key().insert(0, kOwnKeyPrefix);
        } while (keys.contains(own.key()));
        keys.insert(std::move(own));
    }
    return keys;
}

}  // namespace sw
