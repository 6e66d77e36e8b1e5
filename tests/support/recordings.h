#pragma once

#include <string>

#include "base/random.h"
#include "level/level.h"

namespace sw::test {

/// Random games of the level as a recorder writes them, with that many moves in all. With a `pose` from 0 to
/// 11, cells are given by their positions, turned and mirrored so.
std::string recordingOf(const Level& level, Random& random, int moves, std::optional<int> pose = {});

/// 19 empty cells and an endless deal of three colors.
hex::Level openHexLevel(const hex::Rules& rules);

}  // namespace sw::test
