#pragma once

#include "mapping/game_mapping.h"
#include "mapping/level_changes.h"

namespace sw {

extern const GameMapping kSortMapping;

inline std::vector<std::string> assumeWhatIsMissing(const Profile& /*profile*/, sort::Level& /*level*/) {
    return {};
}
inline bool isLeftToTheGame(const sort::Level& /*stored*/, const LevelChange& /*change*/) {
    return false;
}

/// Whether the par, the stars and the solution in the game's file were for another board.
bool isNewBoard(const Profile& profile, const sort::Level& level, const sort::Level& before,
                const LevelChanges& changes);
/// Rewrites the containers that differ from `before`, and the counts. Throws Unholdable.
void writeBoard(const Profile& profile, DataNode& fields, const sort::Level& level, const sort::Level& before,
                const Examples& examples);

}  // namespace sw
