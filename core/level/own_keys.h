#pragma once

#include "level/level.h"

namespace sw {

/// Every place in the level that can hold keys which the program does not know.
std::vector<ExtraKeys*> ownKeyPlacesIn(Level& level);

/// Such keys are the team's own notes, and do not leave the pack.
void dropOwnKeys(Level& level);

}  // namespace sw
