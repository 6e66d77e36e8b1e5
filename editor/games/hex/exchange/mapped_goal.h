#pragma once

#include "exchange/mapping/item_writer.h"

namespace sw::hex {

/// The name of a goal's color that stands for tiles of any color.
inline constexpr const char* kAnyColor = "any";

/// It asks for nothing where the game names none. The level has its cells already. Throws FormatError.
void readMappedGoal(const Profile& profile, const DataNode& fields, Level& level);
/// Throws CannotStore.
void writeMappedGoal(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                     const Examples& examples);

}  // namespace sw::hex
