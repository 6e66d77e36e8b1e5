#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/limits.h"
#include "games/hex/rules/keys.h"
#include "json/common_keys.h"

namespace sw::hex {
namespace {

std::vector<double> readWeights(const json::Value& list, std::size_t colorCount) {
    std::vector<double> weights;
    for (const json::Value& value : list.elements(kMaxColors, "weights")) {
        const double weight = weights.emplace_back(value.number(0, kGreatestWeight));
        if (weight > 0 && weight < kLeastWeight)
            value.fail(fmt::format("a weight is 0 or at least {}", kLeastWeight));
    }
    if (weights.size() != colorCount)
        list.fail(fmt::format("{} weights for {} colors", weights.size(), colorCount));
    if (std::ranges::max(weights) == 0) list.fail("every weight is 0, so nothing could be dealt");
    return weights;
}

Tier readTier(const json::Value& value, int format, Palette& palette) {
    json::Object keys(value);
    Tier tier;
    readCount(keys, "from", tier.from, 0, kMaxCount);
    const json::Value colors = keys.require("colors");
    for (const json::Value& name : colors.elements(kMaxColors, "colors")) {
        const ColorId color = readColor(name, palette);
        if (std::ranges::count(tier.colors, color) > 0)
            name.fail(R"(this color is given twice; use "weights")");
        tier.colors.push_back(color);
    }
    if (tier.colors.empty()) colors.fail("a tier needs at least one color");
    if (const auto weights = keys.take("weights")) tier.weights = readWeights(*weights, tier.colors.size());
    if (const auto height = keys.take("height")) {
        const std::vector<json::Value> range = height->tuple(2, "[lowest, highest]");
        tier.minHeight = range[0].integer(1, kMaxStackTiles);
        tier.maxHeight = range[1].integer(tier.minHeight, kMaxStackTiles);
    }
    readCount(keys, "maxColors", tier.maxColors, 1, kMaxStackTiles);
    if (format > 1) readRule(keys, "draw", tier.draw);
    tier.extra = keys.rest();
    return tier;
}

std::string writeTier(const Tier& tier, const Palette& palette) {
    json::ObjectWriter keys;
    keys.number("from", tier.from).raw("colors", writeStack(tier.colors, palette));
    if (!tier.weights.empty()) keys.raw("weights", fmt::format("[{}]", fmt::join(tier.weights, ", ")));
    keys.raw("height", fmt::format("[{}, {}]", tier.minHeight, tier.maxHeight))
        .number("maxColors", tier.maxColors);
    if (tier.draw != DrawRule::Runs) keys.text("draw", spell(tier.draw));
    return keys.extra(tier.extra).onOneLine();
}

}  // namespace

Spawn readSpawn(const json::Value& value, int format, Palette& palette) {
    json::Object keys(value);
    Spawn spawn;
    if (const auto seed = keys.take("seed")) spawn.seed = seed->unsigned64();
    if (const auto perAttempt = keys.take("perAttempt")) spawn.perAttempt = perAttempt->boolean();
    if (const auto fairBelow = keys.take("fairBelow")) spawn.fairBelow = fairBelow->number(0, 1);
    const json::Value tiers = keys.require("tiers");
    for (const json::Value& entry : tiers.elements(kMaxTiers, "tiers")) {
        Tier tier = readTier(entry, format, palette);
        if (spawn.tiers.empty() && tier.from != 0) entry.fail(R"(the first tier must have "from": 0)");
        if (!spawn.tiers.empty() && tier.from <= spawn.tiers.back().from) {
            entry.fail(R"("from" must be greater than in the tier before)");
        }
        spawn.tiers.push_back(std::move(tier));
    }
    if (spawn.tiers.empty()) tiers.fail(R"(there must be a first tier, with "from": 0)");
    spawn.extra = keys.rest();
    return spawn;
}

std::string writeSpawn(const Spawn& spawn, const Palette& palette) {
    return json::ObjectWriter()
        .number("seed", spawn.seed)
        .flag("perAttempt", spawn.perAttempt)
        .raw("fairBelow", fmt::format("{}", spawn.fairBelow))
        .extra(spawn.extra)
        .raw("tiers", json::blockList(json::each(spawn.tiers,
                                                 [&](const Tier& tier) { return writeTier(tier, palette); })))
        .onOneLine();
}

}  // namespace sw::hex
