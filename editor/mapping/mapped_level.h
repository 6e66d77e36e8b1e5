#pragma once

#include "mapping/profile.h"
#include "review/assessment.h"

namespace sw {

/// The levels in a game's file. Throws FormatError.
std::vector<const DataNode*> levelsIn(const Profile& profile, const DataNode& root);

/// Its solution is the game's, and need not win. Throws FormatError.
Level readMappedLevel(const Profile& profile, const DataNode& fields);

/// What else a game may store of a level.
struct Figures {
    std::string name;
    /// Whether the name is only that of the file, or the like.
    bool isNameMadeUp = false;
    Assessment assessment;
};

/// Changes the fields that differ from the level, and those that follow from them. Returns what the game's
/// fields cannot say of it, as a clause. Throws FormatError.
std::optional<std::string> writeMappedLevel(const Profile& profile, DataNode& fields, const Level& level,
                                            const Figures& figures);

}  // namespace sw
