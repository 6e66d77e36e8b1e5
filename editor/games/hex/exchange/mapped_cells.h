#pragma once

#include "exchange/mapping/item_writer.h"

namespace sw::hex {

/// What a profile's `states` can make of a cell. Any other name is a mechanic that we lack.
inline constexpr std::array<std::string_view, 6> kCellStates{"open", "wood", "ice", "lock", "ad", "absent"};

/// These three throw FormatError.
std::string stateOf(const Profile& profile, const DataNode& cell);
Stack readStack(const Profile& profile, const DataNode& fields, const DataNode& holder, Palette& palette);
void readMappedCells(const Profile& profile, const DataNode& fields, Level& level);

/// These two rewrite what differs, and throw CannotStore.
void writeStack(const Profile& profile, DataNode& fields, DataNode& holder, NamedStack named,
                const Examples& examples);
void writeMappedCells(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                      const Examples& examples);

}  // namespace sw::hex
