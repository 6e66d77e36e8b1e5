#include "games/hex/author/recipe.h"
#include "games/hex/rules/mechanic.h"

namespace sw::hex {
namespace {

/// A color that can clear: one that is dealt from the start.
ColorId dealtColor(const Level& level, Random& random) {
    return level.spawn ? level.spawn->tiers.front().colors[random.below(2)] : random.pick(level.queue).back();
}

void putOnCells(Level& level, const Mechanic& mechanic, int count, std::vector<Coord> order, Random& random) {
    const bool needsAnObstacle = mechanic.property.type == Property::Type::Color;
    // What closes a cell goes where it is least in the way.
    if (needsAnObstacle || mechanic.blocker != Blocker::None) std::ranges::reverse(order);
    for (const Coord at : order) {
        const auto cell = std::ranges::find(level.cells, at, &Cell::at);
        if (count == 0 || cell == level.cells.end() || !cell->values.empty() ||
            cell->blocker != Blocker::None)
            continue;
        if (mechanic.blocker != Blocker::None && cell->stack.empty() == (mechanic.blocker == Blocker::Ice))
            continue;
        if (needsAnObstacle) close(*cell, cell->stack.empty() ? Blocker::Wood : Blocker::Ice, 1);
        setValue(*cell, mechanic,
                 needsAnObstacle        ? valueOfColor(dealtColor(level, random))
                 : mechanic.countsTiles ? level.rules.clearAt
                                        : 1);
        --count;
    }
}

}  // namespace

void scatter(Level& level, const HexRecipe& recipe, const std::vector<Coord>& likely, std::uint64_t seed) {
    Random random(seed);
    for (const Mechanic& mechanic : mechanics()) {
        if (const auto wanted = recipe.mechanics.find(mechanic.property.key);
            wanted != recipe.mechanics.end())
            putOnCells(level, mechanic, wanted->second, likely, random);
    }
    // Grass means nothing unless the goal asks for it.
    level.goal.freed[Grass] = obstaclesIn(level)[Grass];
    if (recipe.countsPoints) level.goal.points = std::exchange(level.goal.tiles, 0);
    for (Tier& tier : level.spawn ? std::span(level.spawn->tiers) : std::span<Tier>())
        tier.draw = recipe.draw;
}

}  // namespace sw::hex
