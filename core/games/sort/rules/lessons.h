#pragma once

#include <string>
#include <vector>

#include "games/sort/rules/level.h"

namespace sw::sort {

/// The level's rules in a player's words. The first says how to move.
std::vector<std::string> lessonsOf(const Level& level);

}  // namespace sw::sort
