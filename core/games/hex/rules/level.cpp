#include "games/hex/rules/level.h"

#include "games/hex/rules/mechanic.h"

namespace sw::hex {

void close(Cell& cell, Blocker blocker, int strength) {
    cell.blocker = blocker;
    cell.strength = blocker == Blocker::None ? 0
                    : blocker == Blocker::Ad ? 1
                                             : std::clamp(strength, 1, kMaxCellStrength);
    if (blocker == Blocker::Wood) cell.stack.clear();
}

Features featuresOf(const Level& level) {
    Features features{spell(level.rules.merge), spell(level.rules.clearTiming), spell(level.rules.refill),
                      spell(level.rules.clears), spell(level.rules.cascade)};
    for (const Mechanic& mechanic : mechanics()) {
        if (std::ranges::any_of(level.cells, [&](const Cell& cell) { return valueOn(cell, mechanic) != 0; }))
            features.push_back(mechanic.property.key);
    }
    return features;
}

std::vector<Stack> stacksOf(const Level& level) {
    std::vector<Stack> stacks(level.cells.size());
    std::ranges::transform(level.cells, stacks.begin(), &Cell::stack);
    stacks.insert(stacks.end(), level.queue.begin(), level.queue.end());
    return stacks;
}

ObstacleCounts obstaclesIn(const Level& level) {
    ObstacleCounts cells{};
    for (const Cell& cell : level.cells) {
        cells[Wood] += cell.blocker == Blocker::Wood;
        cells[Ice] += cell.blocker == Blocker::Ice;
        cells[Grass] += cell.values.contains(kObstacleNames[Grass]);
    }
    return cells;
}

bool needsFormat2(const Level& level) {
    return level.rules.needFormat2() || level.goal.points > 0 || level.goal.countsObstacles() ||
           (level.spawn && std::ranges::count(level.spawn->tiers, DrawRule::Tiles, &Tier::draw) > 0);
}

void dropLooseLinks(Level& level) {
    for (Cell& cell : level.cells) {
        for (const Mechanic& mechanic : mechanics()) {
            if (!mechanic.get && cell.values.contains(mechanic.property.key) && mechanic.conflictWith &&
                !mechanic.conflictWith(cell, mechanic.property).empty())
                setValue(cell, mechanic, 0);
        }
    }
}

void renamePieces(Level& level, const std::function<void(ColorId&)>& rename) {
    for (Cell& cell : level.cells) {
        std::ranges::for_each(cell.stack, rename);
        renameValues(cell, rename);
    }
    for (Stack& stack : level.queue) std::ranges::for_each(stack, rename);
    if (level.spawn) {
        for (Tier& tier : level.spawn->tiers) std::ranges::for_each(tier.colors, rename);
    }
    std::map<ColorId, int> needs;
    for (const auto& [oldColor, count] : level.goal.colors) {
        ColorId color = oldColor;
        rename(color);
        needs[color] = count;
    }
    level.goal.colors = std::move(needs);
}

bool hasPart(const Level& level, const Part& part) {
    if (const auto* cell = std::get_if<Coord>(&part))
        return std::ranges::binary_search(level.cells, *cell, {}, &Cell::at);
    if (const auto* queued = std::get_if<Queued>(&part)) return isIndexOf(queued->index, level.queue);
    if (const auto* tier = std::get_if<TierAt>(&part))
        return level.spawn && isIndexOf(tier->index, level.spawn->tiers);
    return std::holds_alternative<TheGoal>(part);
}

Parts partsWithColor(const Level& level, ColorId color) {
    Parts parts;
    for (const Cell& cell : level.cells) {
        if (std::ranges::count(cell.stack, color) > 0) parts.emplace_back(cell.at);
    }
    for (int index = 0; index < std::ssize(level.queue); ++index) {
        if (std::ranges::count(level.queue[index], color) > 0) parts.emplace_back(Queued{index});
    }
    for (int index = 0; level.spawn && index < std::ssize(level.spawn->tiers); ++index) {
        if (std::ranges::count(level.spawn->tiers[index].colors, color) > 0)
            parts.emplace_back(TierAt{index});
    }
    if (level.goal.colors.contains(color)) parts.emplace_back(TheGoal{});
    return parts;
}

std::optional<Level> withBoosters(Level level) {
    for (Cell& cell : level.cells) {
        if (cell.blocker == Blocker::Ad) close(cell, Blocker::None, 0);
    }
    return level;
}

Level withDealOf(Level level, std::uint64_t seed) {
    level.spawn->seed = seed;
    return level;
}

}  // namespace sw::hex
