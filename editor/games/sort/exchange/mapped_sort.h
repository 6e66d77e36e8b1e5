#pragma once

#include "exchange/mapping/game_mapping.h"
#include "exchange/mapping/level_changes.h"

namespace sw::sort {

extern const GameMapping kMapping;

inline std::vector<std::string> assumeWhatIsMissing(const Profile& /*profile*/, Level& /*level*/) {
    return {};
}
inline bool isLeftToTheGame(const Level& stored, const LevelChange& change) {
    return change.topic == kRulesQuestion &&
           std::ranges::count(stored.info.origin->assumed, kRulesQuestion) > 0;
}
/// Few games store rows.
inline void keepWhatIsLeftToThePack(Level& taken, const Level& ours) {
    if (taken.containers.size() != ours.containers.size() ||
        std::ranges::any_of(taken.containers, &Container::startsRow))
        return;
    for (std::size_t index = 0; index < ours.containers.size(); ++index)
        taken.containers[index].startsRow = ours.containers[index].startsRow;
}

/// Whether the par, the stars and the solution in the game's file were for another board.
bool isNewBoard(const Profile& profile, const Level& level, const Level& before, const LevelChanges& changes);
/// Rewrites the containers that differ from `before`, and the counts. Throws CannotStore.
void writeBoard(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                const Examples& examples);

/// Where the containers are and how they are written, but not the capacity or the rules. False if there are
/// none.
bool guessFields(Guesser& game);
/// Those that would suit the field's values.
std::vector<Role> rolesFor(Guesser& game, Scope scope, const std::string& path);

void addChanges(LevelChanges& changes, const Level& before, const Level& after);

/// The moves that the game stores, winning or not. Throws FormatError.
std::optional<Line> readMappedSolution(const Profile& profile, const DataNode& fields);
/// Leaves the field alone if its steps say something that we cannot.
void writeMappedSolution(const Profile& profile, DataNode& fields, const Level& level, const Line& solution,
                         const Examples& examples);

}  // namespace sw::sort
