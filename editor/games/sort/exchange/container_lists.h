#pragma once

#include "exchange/mapping/profile.h"

namespace sw::sort {

/// A level's containers, one node each, however the game lists them. A path that ends in "[]" names a list of
/// the level that runs beside them, and each gets its element of that as a member.
struct Holders {
    DataNodes all;
    /// How many are in the first row.
    std::size_t firstRow = 0;
};

/// Throws FormatError.
Holders holdersOf(const Profile& profile, const DataNode& level);
void storeHolders(const Profile& profile, DataNode& level, Holders holders);

}  // namespace sw::sort
