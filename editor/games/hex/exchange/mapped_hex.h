#pragma once

#include "exchange/mapping/game_mapping.h"
#include "exchange/mapping/level_changes.h"

namespace sw::hex {

/// The names under which a level lists what was made up for it.
inline constexpr const char* kAssumedGoal = "goal";
inline constexpr const char* kAssumedDealer = "dealer";
inline constexpr const char* kAssumedColors = "dealt colors";

extern const GameMapping kMapping;

/// Makes up a goal and a dealer where the fields gave none, and returns their names.
std::vector<std::string> assumeWhatIsMissing(const Profile& profile, Level& level);
/// Whether the game does without what changed, or has its own way with it.
bool isLeftToTheGame(const Level& stored, const LevelChange& change);
/// The pack's goal and dealer, in place of made-up ones.
void keepWhatIsLeftToThePack(Level& taken, const Level& ours);

/// Whether the par and the stars in the game's file were for another board.
bool isNewBoard(const Profile& profile, const Level& level, const Level& before, const LevelChanges& changes);
/// Rewrites what differs from `before`. Throws CannotStore.
void writeBoard(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                const Examples& examples);

/// A profile cannot map a hex game's solution.
inline void writeMappedSolution(const Profile& /*profile*/, DataNode& /*fields*/, const Level& /*level*/,
                                const Line& /*solution*/, const Examples& /*examples*/) {}

/// Where the cells, the goal and the dealer are. False if these are no hex levels.
bool guessFields(Guesser& game);

/// The topic of the seed and the fairness window, which no game's files have.
inline constexpr const char* kDealSettings = "seed and fairness";

/// A topic is named as the part is in a level's list of what was assumed.
void addChanges(LevelChanges& changes, const Level& before, const Level& after);

}  // namespace sw::hex
