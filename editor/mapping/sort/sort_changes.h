#pragma once

#include "mapping/level_changes.h"

namespace sw {

void addChanges(LevelChanges& changes, const sort::Level& before, const sort::Level& after);

}  // namespace sw
