#pragma once

#include "mapping/item_writer.h"

namespace sw {

/// The name of a goal's color that stands for tiles of any color.
inline constexpr const char* kAnyColor = "any";

/// It asks for nothing where the game names none. The level has its cells already. Throws FormatError.
void readMappedGoal(const Profile& profile, const DataNode& fields, hex::Level& level);
/// Throws Unholdable.
void writeMappedGoal(const Profile& profile, DataNode& fields, const hex::Level& level,
                     const hex::Level& before, const Examples& examples);

}  // namespace sw
