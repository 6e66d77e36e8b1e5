#pragma once

#include "motion/shot.h"

namespace sw::motion {

/// Adds the cells or the containers, what they stand on, and their shadows.
void addScenery(const Shot& shot);

}  // namespace sw::motion
