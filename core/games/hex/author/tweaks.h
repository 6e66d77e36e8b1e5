#pragma once

#include "base/random.h"
#include "level/tweak.h"

namespace sw::hex {

/// Changes to the stacks, the queue, the layers of obstacles, the tiers and the goal, and cells opened.
Tweaks tweaksOf(const Level& level, const Pins& pins, Random& random);

}  // namespace sw::hex
