#include "games/hex/author/part_edits.h"

#include <algorithm>
#include <ranges>

#include "base/edit_error.h"
#include "games/hex/author/cell_edits.h"

namespace sw::hex {

Coord cellToward(const Level& level, Coord from, Direction direction) {
    using Steps = std::array<Coord, 4>;
    const int odd = (level.flatTop ? from.q : from.r) & 1;
    const Steps steps = level.flatTop ? Steps{{{-1, odd}, {1, odd - 1}, {0, -1}, {0, 1}}}
                                      : Steps{{{-1, 0}, {1, 0}, {odd, -1}, {odd - 1, 1}}};
    return from + steps[static_cast<int>(direction)];
}

void paintOne(Level& level, const Part& part, ColorId color) {
    if (const auto* at = std::get_if<TierAt>(&part)) {
        Tier& tier = tierAt(level, at->index, color);
        if (weightOf(tier, color) == 0) setWeight(tier, color, 1);
    } else if (std::holds_alternative<TheGoal>(part)) {
        int& need = level.goal.colors[color];
        need = std::min(kMaxCount, need + level.rules.clearAt);
    } else {
        addTiles(level, part, {color});
    }
}

void removeFrom(Level& level, const Parts& parts) {
    const bool areClear = std::ranges::all_of(partsOfKind<Coord>(parts), [&](Coord at) {
        const Cell& cell = cellAt(level, at);
        return cell.stack.empty() && cell.values.empty() && cell.blocker == Blocker::None;
    });
    for (const Part& part : std::views::reverse(parts)) {
        if (const auto* at = std::get_if<Coord>(&part)) {
            removeTiles(level, part, kMaxStackTiles);
            close(cellAt(level, *at), Blocker::None, 0);
            cellAt(level, *at).values.clear();
            if (areClear) removeCell(level, *at);
        } else if (const auto* queued = std::get_if<Queued>(&part)) {
            level.queue.erase(level.queue.begin() + queued->index);
        } else if (const auto* tier = std::get_if<TierAt>(&part)) {
            removeTier(level, tier->index);
        } else {
            level.goal.colors.clear();
            requireGoal(level.goal);
        }
    }
}

Parts carry(Level& level, const Parts& parts, const Part& from, const Part& to) {
    if (const auto* cell = std::get_if<Coord>(&to)) {
        const std::vector<Coord> cells = partsOfKind<Coord>(parts);
        const Coord offset = *cell - std::get<Coord>(from);
        shiftContents(level, cells, offset);
        Parts moved;
        for (const Coord each : cells) moved.emplace_back(each + offset);
        return moved;
    }
    std::vector<int> indices;
    for (const Queued queued : partsOfKind<Queued>(parts)) indices.push_back(queued.index);
    const int before =
        std::clamp(std::get<Queued>(to).index + (to > from), 0, static_cast<int>(level.queue.size()));
    return runOf<Queued>(moveQueued(level, indices, before), indices.size());
}

Parts nudgeIn(Level& level, const Parts& parts, Direction direction) {
    if (const auto* cell = std::get_if<Coord>(&parts.front()))
        return carry(level, parts, *cell, cellToward(level, *cell, direction));
    const std::vector<Queued> queued = partsOfKind<Queued>(parts);
    if (queued.empty()) return parts;
    const bool isEarlier = direction == Direction::Left || direction == Direction::Up;
    return carry(level, parts, queued.front(),
                 Queued{isEarlier ? queued.front().index - 1 : queued.back().index + 1});
}

Parts allPartsOf(const Level& level) {
    const std::vector<Coord> cells = shapeOf(level);
    return {cells.begin(), cells.end()};
}

void removeTopsOf(Level& level, const Parts& parts) {
    for (const Part& part : std::views::reverse(parts)) removeTiles(level, part, 1);
}

void shapeAt(Level& level, const Part& part, bool takesAway) {
    if (const auto* at = std::get_if<Coord>(&part))
        takesAway ? removeCell(level, *at) : void(cellAt(level, *at));
}

void eraseAt(Level& level, const Part& part) {
    const std::optional<int> index = holderAt(level, part);
    if (index && level.cells[*index].blocker != Blocker::None) {
        close(level.cells[*index], Blocker::None, 0);
    } else if (index && !level.cells[*index].values.empty()) {
        level.cells[*index].values.clear();
    } else {
        removeTiles(level, part, kMaxStackTiles);
    }
}

std::optional<int> holderAt(const Level& level, const Part& part) {
    const auto* at = std::get_if<Coord>(&part);
    if (!at || !hasPart(level, part)) return std::nullopt;
    return static_cast<int>(std::ranges::find(level.cells, *at, &Cell::at) - level.cells.begin());
}

}  // namespace sw::hex
