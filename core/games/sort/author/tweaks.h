#pragma once

#include "base/random.h"
#include "level/tweak.h"

namespace sw::sort {

/// Swaps of two items' colors, and an extra container.
Tweaks tweaksOf(const Level& level, const Pins& pins, Random& random);

}  // namespace sw::sort
