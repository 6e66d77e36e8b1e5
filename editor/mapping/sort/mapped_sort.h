#pragma once

#include "mapping/profile.h"

namespace sw {

/// The containers of one level of a game, and the solution that it stores, winning or not. Throws
/// FormatError.
sort::Level readMappedSort(const Profile& profile, const DataNode& level);

/// Rewrites the containers that differ from `before`, and the counts. Throws Unholdable.
void writeMappedSort(const Profile& profile, DataNode& fields, const sort::Level& level,
                     const sort::Level& before);
void writeMappedSolution(const Profile& profile, DataNode& fields, const Line& solution);

}  // namespace sw
