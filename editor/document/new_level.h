#pragma once

#include "level/level.h"

namespace sw {

std::string newLevelId();

/// Small, winnable starting points, each with a fresh id.
Level newSortLevel();
Level newHexLevel();

}  // namespace sw
