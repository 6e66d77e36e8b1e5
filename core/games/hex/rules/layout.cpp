#include "games/hex/rules/layout.h"

#include <algorithm>
#include <cmath>

#include "games/hex/rules/mechanic.h"
#include "games/hex/rules/mechanics/needs_color.h"

namespace sw::hex {
namespace {

int thousandths(double value) {
    return static_cast<int>(std::lround(value * 1000));
}

DealTier prepare(const Tier& tier) {
    DealTier ready{
        .from = tier.from, .minHeight = tier.minHeight, .maxHeight = tier.maxHeight, .draw = tier.draw};
    for (std::size_t index = 0; index < tier.colors.size(); ++index) {
        const int weight = thousandths(tier.weights.empty() ? 1 : tier.weights[index]);
        if (weight == 0) continue;
        ready.colors.push_back(tier.colors[index]);
        ready.weights.push_back(weight);
        ready.totalWeight += weight;
    }
    ready.maxRuns =
        ready.colors.size() > 1
            ? std::min(tier.draw == DrawRule::Tiles ? kMaxStackTiles : tier.maxColors, tier.maxHeight)
            : 1;
    return ready;
}

}  // namespace

Layout::Layout(const Level& level)
    : rules(level.rules),
      goal(level.goal),
      obstacles(obstaclesIn(level)),
      goalHasObstacles(goal.obstacles || goal.countsObstacles()),
      features(featuresOf(level)),
      tops(topsOf(level)) {
    constexpr std::array<std::string_view, 19> kMatchOnlyTops{
        "flow", "pull",   "gather",    "ranked",       "settled",    "eachMerge", "whenEmpty",
        "each", "topRun", "pureStack", "breadthFirst", "depthFirst", "wood",      "ice",
        "lock", "ad",     "needs",     "grass",        "blast"};
    hasQuietPlacements = covers(kMatchOnlyTops, features);
    for (const Mechanic& mechanic : mechanics()) {
        if (mechanic.afterClear && std::ranges::count(features, mechanic.property.key) > 0)
            afterClear.push_back(mechanic.afterClear);
    }
    afterClear.erase(std::unique(afterClear.begin(), afterClear.end()), afterClear.end());

    const auto makeRoomFor = [&](std::size_t runs) { maxRuns = std::max(maxRuns, static_cast<int>(runs)); };
    for (const Cell& cell : level.cells) {
        if (cell.blocker == Blocker::Lock) lockCells.push_back(cellCount());
        coords.push_back(cell.at);
        blockers.push_back(cell.blocker);
        values.push_back(cell.values);
        needs.push_back(colorOfValue(valueOn(cell, kNeedsColor)));
        makeRoomFor(runsOf(cell.stack).size());
    }
    for (const Coord cell : coords) {
        std::ranges::transform(kDirections, neighbors.emplace_back().begin(), [&](Coord direction) {
            return static_cast<std::uint16_t>(indexOf(cell + direction).value_or(cellCount()));
        });
    }
    for (const Stack& stack : level.queue) makeRoomFor(queue.emplace_back(runsOf(stack)).size());
    if (level.spawn) {
        fairBelowThousandths = thousandths(level.spawn->fairBelow);
        for (const Tier& tier : level.spawn->tiers) makeRoomFor(tiers.emplace_back(prepare(tier)).maxRuns);
    }
}

std::optional<int> Layout::indexOf(Coord cell) const {
    const auto found = std::ranges::lower_bound(coords, cell);
    if (found == coords.end() || *found != cell) return std::nullopt;
    return static_cast<int>(found - coords.begin());
}

}  // namespace sw::hex
