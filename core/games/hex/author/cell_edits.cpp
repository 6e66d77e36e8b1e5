#include "games/hex/author/cell_edits.h"

#include <algorithm>
#include <cstdlib>

#include "base/edit_error.h"

namespace sw::hex {
namespace {

Stack& stackToEdit(Level& level, const Part& part) {
    if (const auto* queued = std::get_if<Queued>(&part)) {
        requireRoom(queued->index + 1, kMaxQueuedStacks, "The queue", "stacks");
        return queued->index < std::ssize(level.queue) ? level.queue[queued->index]
                                                       : level.queue.emplace_back();
    }
    Cell& cell = cellAt(level, std::get<Coord>(part));
    if (cell.blocker == Blocker::Wood) throw EditError("Wood holds no tiles.");
    return cell.stack;
}

}  // namespace

Stack stackAt(const Level& level, const Part& part) {
    if (const auto* queued = std::get_if<Queued>(&part))
        return queued->index < std::ssize(level.queue) ? level.queue[queued->index] : Stack();
    const auto* at = std::get_if<Coord>(&part);
    const auto cell = at ? std::ranges::find(level.cells, *at, &Cell::at) : level.cells.end();
    return cell == level.cells.end() ? Stack() : cell->stack;
}

void addTiles(Level& level, const Part& part, const Stack& tiles) {
    Stack& stack = stackToEdit(level, part);
    requireRoom(stack.size() + tiles.size(), kMaxStackTiles, "A stack", "tiles");
    stack.insert(stack.end(), tiles.begin(), tiles.end());
}

void removeTiles(Level& level, const Part& part, int count) {
    if (stackAt(level, part).empty()) return;
    Stack& stack = stackToEdit(level, part);
    stack.resize(std::max<std::ptrdiff_t>(0, std::ssize(stack) - count));
    std::erase(level.queue, Stack());
}

int moveQueued(Level& level, const std::vector<int>& indices, int before) {
    std::vector<Stack> moved;
    moved.reserve(indices.size());
    for (const int index : indices) moved.push_back(std::exchange(level.queue[index], {}));
    level.queue.insert(level.queue.begin() + before, moved.begin(), moved.end());
    std::erase(level.queue, Stack());
    return before -
           static_cast<int>(std::ranges::count_if(indices, [&](int index) { return index < before; }));
}

Cell& cellAt(Level& level, Coord at) {
    const auto next = std::ranges::lower_bound(level.cells, at, {}, &Cell::at);
    if (next != level.cells.end() && next->at == at) return *next;
    requireRoom(level.cells.size() + 1, kMaxCells, "A board", "cells");
    if (std::max(std::abs(at.q), std::abs(at.r)) > kMaxCoordinate)
        throw EditError("That cell lies too far out.");
    return *level.cells.insert(next, Cell{at});
}

void removeCell(Level& level, Coord at) {
    std::erase_if(level.cells, [at](const Cell& cell) { return cell.at == at; });
    if (level.cells.empty()) throw EditError("A level keeps at least one cell.");
}

void shiftContents(Level& level, const std::vector<Coord>& cells, Coord offset) {
    std::vector<Coord> frontFirst = cells;
    std::ranges::sort(frontFirst);
    if (offset > Coord()) std::ranges::reverse(frontFirst);
    for (const Coord from : frontFirst) {
        if (!std::ranges::binary_search(level.cells, from + offset, {}, &Cell::at))
            throw EditError("That would leave the board.");
        Cell& source = cellAt(level, from);
        Cell& target = cellAt(level, from + offset);
        std::swap(source, target);
        std::swap(source.at, target.at);
    }
}

Tier& tierAt(Level& level, int index, ColorId firstColor) {
    std::vector<Tier>& tiers = (level.spawn ? *level.spawn : level.spawn.emplace()).tiers;
    if (index < std::ssize(tiers)) return tiers[index];
    if (tiers.empty()) return tiers.emplace_back(Tier{.colors = {firstColor}});
    requireRoom(tiers.size() + 1, kMaxTiers, "A level", "spawn phases");
    Tier next = tiers.back();
    next.from += std::max(level.rules.clearAt, (level.goal.tiles - next.from) / 2);
    if (next.from > kMaxCount) throw EditError("The last phase starts too late for another to follow.");
    return tiers.emplace_back(std::move(next));
}

void setWeight(Tier& tier, ColorId color, double weight) {
    tier.weights.resize(tier.colors.size(), 1);
    const auto place = std::ranges::find(tier.colors, color) - tier.colors.begin();
    if (place == std::ssize(tier.colors)) {
        tier.colors.push_back(color);
        tier.weights.emplace_back();
    }
    tier.weights[place] = std::clamp(weight, kLeastWeight, kGreatestWeight);
    if (weight == 0) {
        tier.colors.erase(tier.colors.begin() + place);
        tier.weights.erase(tier.weights.begin() + place);
    }
    if (std::ranges::count(tier.weights, 0) == std::ssize(tier.weights))
        throw EditError("A spawn phase needs a color to deal.");
    if (std::ranges::count(tier.weights, 1) == std::ssize(tier.weights)) tier.weights.clear();
}

double weightOf(const Tier& tier, ColorId color) {
    const auto place = std::ranges::find(tier.colors, color) - tier.colors.begin();
    return place == std::ssize(tier.colors) ? 0 : tier.weights.empty() ? 1 : tier.weights[place];
}

void removeTier(Level& level, int index) {
    std::vector<Tier>& tiers = level.spawn->tiers;
    tiers.erase(tiers.begin() + index);
    if (tiers.empty()) {
        level.spawn.reset();
    } else {
        tiers.front().from = 0;
    }
}

void requireGoal(const Goal& goal) {
    if (goal.isEmpty()) throw EditError("The goal must ask for something.");
}

}  // namespace sw::hex
