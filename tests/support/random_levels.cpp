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

sort::Level format1SortLevel(Dice& dice) {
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

hex::Level format1HexLevel(Dice& dice, int mostCells) {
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

sort::Level format2SortLevel(Dice& dice) {
    sort::Level level = format1SortLevel(dice);
    if (dice.oneIn(4)) level.rules.move = sort::MoveRule::WholeRun;
    if (dice.oneIn(4)) level.rules.completed = sort::CompletedRule::Seals;
    const auto count = static_cast<int>(level.containers.size());
    // Each level has only some kinds, so that shortcuts which others rule out are tried too.
    int kinds = 0;
    for (int left = dice.between(1, 4); left > 0; --left) kinds |= 1 << dice.below(6);
    const auto uses = [&](int kind, int rarity) { return (kinds >> kind & 1) != 0 && dice.oneIn(rarity); };
    for (sort::Container& container : level.containers) {
        const auto set = [&](std::string_view key, Entries entries) {
            setEntries(container.values, key, std::move(entries));
        };
        const auto keyName = [&] { return dice.oneIn(3) ? "iron" : "gold"; };
        if (uses(0, 4))
            set(container.items.empty() == !dice.oneIn(5) ? "receiveOnly" : "giveOnly", {{.number = 1}});
        if (uses(1, 5)) set("lockColor", {{.number = dice.between(1, level.info.palette.size())}});
        if (const int other = dice.below(count); uses(2, 4))
            set("lockBy",
                dice.oneIn(2) || count < 3 ? Entries{{other}} : Entries{{other}, {(other + 2) % count}});
        if (uses(3, 4)) set("lockKey", {{.name = keyName()}});
        const auto items = static_cast<int>(container.items.size());
        if (items > 0 && (uses(3, 2) || uses(4, 3)))
            set("keys", {{.at = dice.below(items), .name = keyName()}});
        if (items > 0 && uses(5, 3)) set("bombs", {{dice.below(items), dice.between(1, 7)}});
    }
    dropLooseLinks(level);
    return level;
}

hex::Level format2HexLevel(Dice& dice, int mostCells) {
    hex::Level level = format1HexLevel(dice, mostCells);
    if (dice.oneIn(2)) level.rules.merge = hex::MergeRule::Ranked;
    for (int tests = level.rules.merge == hex::MergeRule::Ranked ? dice.below(4) : 0; tests > 0; --tests)
        level.rules.receiver.add(static_cast<hex::ReceiverTest>(dice.below(hex::Ranking::kMost)));
    if (dice.oneIn(3)) level.rules.clears = hex::ClearRule::PureStack;
    if (dice.oneIn(2)) level.rules.cascade = hex::CascadeOrder::DepthFirst;
    for (hex::Cell& cell : level.cells) {
        if (dice.oneIn(2)) cell.values["needs"] = {{.number = dice.between(1, level.info.palette.size())}};
        if (dice.oneIn(5)) cell.values["grass"] = {{.number = dice.between(1, 2)}};
        if (dice.oneIn(6)) cell.values["blast"] = {{.number = 1}};
    }
    dropLooseLinks(level);
    if (dice.oneIn(3)) level.goal.points = dice.between(1, 2 * level.goal.tiles);
    for (int obstacle = 0; !level.goal.obstacles && obstacle < 3; ++obstacle)
        level.goal.freed[obstacle] = dice.oneIn(2) ? dice.between(0, obstaclesIn(level)[obstacle]) : 0;
    for (hex::Tier& tier : level.spawn ? std::span(level.spawn->tiers) : std::span<hex::Tier>())
        tier.draw = static_cast<hex::DrawRule>(dice.below(2));
    return level;
}

}  // namespace sw::test
