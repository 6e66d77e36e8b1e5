#pragma once

#include "mapping/level_changes.h"

namespace sw::sort {

void addChanges(LevelChanges& changes, const Level& before, const Level& after);

}  // namespace sw::sort
