#include "support/random_levels.h"

#include <algorithm>

#include "support/notation.h"

namespace sw::test {
namespace {

Stack anyStack(Dice& dice, int colors, int mostRuns) {
    Stack stack;
    for (int runs = dice.between(1, mostRuns); runs > 0; --runs) {
        const auto color = static_cast<ColorId>(dice.below(colors));
        stack.insert(stack.end(), dice.between(1, 3), color);
    }
    return stack;
}

void addMechanics(Dice& dice, sort::Level& level) {
    level.rules.completed = static_cast<sort::CompletedRule>(dice.below(3));
    for (sort::Container& container : level.containers) {
        if (dice.oneIn(7)) container.only = static_cast<ColorId>(dice.below(level.info.palette.size()));
        if (dice.oneIn(7)) container.lock = dice.between(1, 2);
        if (dice.oneIn(4)) container.hidden = dice.below(1 << container.items.size());
    }
}

hex::Spawn anySpawn(Dice& dice, int colors) {
    hex::Spawn spawn{.seed = dice.next(), .perAttempt = dice.oneIn(2), .fairBelow = dice.below(4) * 0.25};
    for (int from = 0; from <= 10; from += dice.between(6, 12)) {
        hex::Tier tier{.from = from, .minHeight = dice.between(1, 3), .maxColors = dice.between(1, 3)};
        tier.maxHeight = tier.minHeight + dice.below(3);
        for (int color = dice.below(2); color < colors; ++color)
            tier.colors.push_back(static_cast<ColorId>(color));
        if (dice.oneIn(3)) {
            for (std::size_t color = 0; color < tier.colors.size(); ++color)
                tier.weights.push_back(dice.between(color == 0, 4) * 0.5);
        }
        spawn.tiers.push_back(tier);
    }
    return spawn;
}

}  // namespace

sort::Level anySortLevel(Dice& dice) {
    const int colors = dice.sized(2, 4);
    const int capacity = dice.sized(2, colors < 4 ? 4 : 3);
    sort::Level level{.info = {.palette = paletteOf(colors)}};
    level.rules = {static_cast<sort::MoveRule>(dice.below(2)), static_cast<sort::WinRule>(dice.below(2))};
    Stack items;
    const bool isUneven = dice.oneIn(4);
    for (int color = 0; color < colors; ++color) {
        // Some colors fill two containers.
        const auto id = static_cast<ColorId>(dice.oneIn(6) ? 0 : color);
        items.insert(items.end(), isUneven ? dice.between(1, capacity + 1) : capacity, id);
    }
    dice.shuffle(items);
    const bool mixesCapacities = dice.oneIn(3);
    const bool leavesRoom = dice.oneIn(3);
    for (int spares = leavesRoom ? dice.below(2) : dice.between(1, 2); !items.empty() || spares-- > 0;) {
        sort::Container& container = level.containers.emplace_back(
            sort::Container{capacity + (mixesCapacities ? dice.between(-1, 1) : 0)});
        for (int left = container.capacity - (leavesRoom && container.capacity > 1 && dice.oneIn(2));
             left > 0 && !items.empty(); --left) {
            container.items.push_back(items.back());
            items.pop_back();
        }
    }
    if (dice.oneIn(2)) addMechanics(dice, level);
    return level;
}

sort::Level shuffledLevel(Random& random, int colors, int capacity, int spares) {
    sort::Level level{.info = {.palette = paletteOf(colors)},
                      .containers = std::vector(colors + spares, sort::Container{capacity})};
    Stack items;
    for (int color = 0; color < colors; ++color)
        items.insert(items.end(), capacity, static_cast<ColorId>(color));
    random.shuffle(items);
    for (std::size_t item = 0; item < items.size(); ++item)
        level.containers[item / capacity].items.push_back(items[item]);
    return level;
}

hex::Level anyHexLevel(Dice& dice, int mostCells) {
    const int colors = dice.sized(2, 4);
    hex::Level level{.info = {.palette = paletteOf(colors)}};
    level.rules = {static_cast<hex::MergeRule>(dice.below(3)), dice.between(3, 7),
                   static_cast<hex::ClearTiming>(dice.below(2)), dice.between(1, 3),
                   static_cast<hex::RefillRule>(dice.below(2))};
    std::vector<hex::Coord> coords = hex::hexagon(mostCells > 7 ? 2 : 1);
    dice.shuffle(coords);
    coords.resize(dice.between(mostCells / 2 + 1, mostCells));
    std::ranges::sort(coords);
    for (const hex::Coord at : coords) {
        hex::Cell& cell = level.cells.emplace_back(hex::Cell{at});
        if (dice.oneIn(6)) cell.blocker = static_cast<hex::Blocker>(dice.between(1, 4));
        if (cell.blocker != hex::Blocker::None)
            cell.strength = cell.blocker == hex::Blocker::Ad
                                ? 1
                                : dice.between(1, cell.blocker == hex::Blocker::Lock ? 9 : 2);
        if (cell.blocker == hex::Blocker::Ice ||
            (cell.blocker != hex::Blocker::Wood && cell.blocker != hex::Blocker::Ad && dice.oneIn(3))) {
            cell.stack = anyStack(dice, colors, 3);
        }
    }
    level.goal.tiles = dice.sized(3, 2 * mostCells);
    if (dice.oneIn(4)) level.goal.colors[0] = dice.between(1, 8);
    level.goal.obstacles = dice.oneIn(4);
    if (dice.oneIn(2)) level.spawn = anySpawn(dice, colors);
    for (int stacks = dice.between(level.spawn ? 0 : 3, level.spawn ? 3 : mostCells); stacks > 0; --stacks)
        level.queue.push_back(anyStack(dice, colors, 2));
    return level;
}

}  // namespace sw::test
