#pragma once

#include <fmt/format.h>

#include "games/hex/rules/mechanic.h"
#include "games/hex/rules/tile_counts.h"
#include "games/hex/rules/turn.h"

namespace sw::hex {

inline void openLocks(Turn& turn, int /*cleared*/, ColorId /*color*/) {
    const Field& field = turn.field();
    for (const int lock : field.layout().lockCells) {
        if (!field.isOpen(lock) && field.cleared() >= field.strength(lock)) turn.open(lock);
    }
}

inline void findLocksThatNeverOpen(const Level& level, Problems& problems) {
    const std::optional<int> tiles = tilesEverDealt(level, kNoColor);
    for (const Cell& cell : level.cells) {
        if (cell.blocker != Blocker::Lock || !tiles || cell.strength <= *tiles) continue;
        problems.push_back(
            {Severity::Warning,
             "lock-never-opens",
             fmt::format("Cell ({}, {}) waits for {} cleared tiles, and the level has only {}.", cell.at.q,
                         cell.at.r, cell.strength, *tiles),
             {cell.at}});
    }
}

inline constexpr Mechanic kLock = blocking<Blocker::Lock>({
    .property = {.key = "lock",
                 .label = "Lock",
                 .tip = "It opens once this many tiles have cleared",
                 .lesson = "A padlock shows how many more tiles you must clear to open it.",
                 .type = Property::Type::Count,
                 .most = kMaxCellStrength,
                 .format = 1,
                 .marker = Property::Marker::Padlock,
                 .tool = {"Lock", "O", "Each click asks for more before it opens", "lock"}},
    .afterClear = openLocks,
    .findProblems = findLocksThatNeverOpen,
    .countsTiles = true,
});

}  // namespace sw::hex
