#pragma once

#include "base/random.h"
#include "games/sort/rules/level.h"

namespace sw::sort {

/// Puts the containers in rows of some shape, with the emptiest where the style says, such as in the top
/// corners. They must have no links yet.
void arrange(Level& level, int style, Random& random);

}  // namespace sw::sort
