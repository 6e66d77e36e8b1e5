#pragma once

#include "mapping/level_changes.h"

namespace sw::hex {

/// The topic of the seed and the fairness window, which no game's files have.
inline constexpr const char* kDealSettings = "seed and fairness";

/// A topic is named as the part is in a level's list of what was assumed.
void addChanges(LevelChanges& changes, const Level& before, const Level& after);

}  // namespace sw::hex
