#pragma once

#include "mapping/profile.h"

namespace sw {

/// What a profile's `states` can make of a cell. Any other name is a mechanic that we lack.
inline constexpr std::array<std::string_view, 6> kCellStates{"open", "wood", "ice", "lock", "ad", "absent"};

/// Flat-topped boards come mirrored on their diagonal, since our cells are pointy-topped.
hex::Coord coordOf(Offset offset, int row, int column);

/// Throws FormatError.
hex::Level readMappedHex(const Profile& profile, const DataNode& level);
/// Rewrites what differs from `before`. Throws Unholdable.
void writeMappedHex(const Profile& profile, DataNode& fields, const hex::Level& level,
                    const hex::Level& before);

}  // namespace sw
