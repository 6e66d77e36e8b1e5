#pragma once

#include <string>

#include "rules/level.h"

namespace sw {

/// The level's gameplay with its containers, colors and board put in a standard order. Levels with equal
/// forms are the same but for order, coloring, or a shift, turn or mirroring of the board.
std::string canonicalFormOf(const Level& level);

/// Changes with the gameplay, and not with names, colors' names, layout or stored results. Approvals hold it,
/// so it must stay the same in every release.
std::string fingerprintOf(const Level& level);

}  // namespace sw
