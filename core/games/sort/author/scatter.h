#pragma once

#include "base/mechanic_counts.h"
#include "base/random.h"
#include "games/sort/rules/level.h"

namespace sw::sort {

/// Puts the mechanics where they are likely to leave a win. Each key lock brings its key. False if there is
/// no room.
bool scatter(Level& level, const MechanicCounts& counts, Random& random);

}  // namespace sw::sort
