#pragma once

#include "motion/shot.h"

namespace sw::motion {

/// Adds the locks, obstacles and badges as they are at that time.
void addMarks(const Shot& shot);

}  // namespace sw::motion
