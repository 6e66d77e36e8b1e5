#pragma once

#include <vector>

#include "motion/clip.h"
#include "motion/hand.h"
#include "motion/instance.h"

namespace sw::motion {

/// Adds the locks, obstacles and badges as they are at that time.
void addMarks(const Clip& clip, float time, const Hand& hand, std::vector<Instance>& solid,
              std::vector<Instance>& glass);

}  // namespace sw::motion
