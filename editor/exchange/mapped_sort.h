#pragma once

#include "exchange/profile.h"

namespace sw {

/// The containers of one level of a game, and the solution that it stores, winning or not. Throws
/// FormatError.
sort::Level readMappedSort(const Profile& profile, const Field& level);

/// Rewrites the containers that differ from `before`, and the counts. Throws Unholdable.
void writeMappedSort(const Profile& profile, Field& fields, const sort::Level& level,
                     const sort::Level& before);
void writeMappedSolution(const Profile& profile, Field& fields, const Line& solution);

}  // namespace sw
