#pragma once

#include "base/problem.h"
#include "games/sort/rules/level.h"

namespace sw::sort {

/// Each warns of the locks of one kind that stay shut even if every open container could be sorted at will.
void findCurtainsThatNeverOpen(const Level& level, Problems& problems);
void findPlasterThatNeverBreaks(const Level& level, Problems& problems);
void findKeysOutOfReach(const Level& level, Problems& problems);
/// Empty unless such a container keeps the level from a win.
std::string whyOneStaysShut(const Level& level);

}  // namespace sw::sort
