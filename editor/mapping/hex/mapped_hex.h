#pragma once

#include "mapping/item_writer.h"

namespace sw {

/// The names under which a level lists what was made up for it.
inline constexpr const char* kAssumedGoal = "goal";
inline constexpr const char* kAssumedDealer = "dealer";
inline constexpr const char* kAssumedColors = "dealt colors";

/// Only what the fields say, so it may lack a goal or a dealer. Throws FormatError.
hex::Level readMappedHex(const Profile& profile, const DataNode& fields);
/// Makes those up, and returns their names.
std::vector<std::string> assumeWhatIsMissing(const Profile& profile, hex::Level& level);
/// Throws FormatError.
Examples hexExamplesIn(const Profile& profile, const DataNode& fields);
/// Rewrites what differs from `before`. Throws Unholdable.
void writeBoard(const Profile& profile, DataNode& fields, const hex::Level& level, const hex::Level& before,
                const Examples& examples);

}  // namespace sw
