#pragma once

#include "exchange/mapping/item_writer.h"

namespace sw::hex {

/// What stands before the name of a goal that we lack.
inline constexpr const char* kUnknownGoal = "a goal in ";

/// `kAnyColor`, or an obstacle's key; else empty.
std::string goalKindNamed(const std::string& name);

/// It asks for nothing where the game names none. The level has its cells already. Throws FormatError.
void readMappedGoal(const Profile& profile, const DataNode& fields, Level& level);
/// Throws CannotStore.
void writeMappedGoal(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                     const Examples& examples);

}  // namespace sw::hex
