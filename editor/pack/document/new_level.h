#pragma once

#include "level/level.h"

namespace sw {

std::string newLevelId();

/// With a fresh id, and two colors to start from.
LevelInfo newLevelInfo(std::string name);

}  // namespace sw
