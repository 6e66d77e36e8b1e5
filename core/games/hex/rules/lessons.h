#pragma once

#include <string>
#include <vector>

#include "games/hex/rules/level.h"

namespace sw::hex {

/// The level's rules in a player's words. The first says how to move.
std::vector<std::string> lessonsOf(const Level& level);

}  // namespace sw::hex
