#pragma once

#include "exchange/mapping/guess.h"

namespace sw::sort {

/// Finds the list of containers in any of the forms that games give it. False if there is none.
bool findContainers(Guesser& game);

/// The first few that can be read so.
std::vector<Level> sampleOf(const Profile& profile, const DataNodes& levels);
/// The number of items of each color that has any, the fewest first.
std::vector<int> colorCountsOf(const Level& level);

}  // namespace sw::sort
