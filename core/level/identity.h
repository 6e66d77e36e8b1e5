#pragma once

#include <string>

#include "level/level.h"

namespace sw {

/// The level's gameplay with its containers, colors and board put in a standard order. Levels with equal
/// forms are the same but for order, coloring, or a shift, turn or mirroring of the board.
std::string canonicalFormOf(const Level& level);

/// Changes with the gameplay, and not with names, colors' names, layout or stored results. Approvals hold it,
/// so it must stay the same in every release.
std::string fingerprintOf(const Level& level);

/// The same of the board alone, under any rules.
std::string boardPrintOf(Level level);

/// The game's own par, while the board is still the one that was imported.
std::optional<int> importedParOf(const Level& level);

}  // namespace sw
