#pragma once

#include "exchange/mapping/item_writer.h"
#include "review/level_figures.h"

namespace sw {

/// Its solution is the game's, and need not win. Throws FormatError.
Level readMappedLevel(const Profile& profile, const DataNode& fields);

/// What else a game may store of a level.
struct Figures {
    std::string name;
    /// Whether the name is only that of the file, or the like.
    bool isNameMadeUp = false;
    LevelFigures solved;
};

/// Changes the fields that differ from the level, and those that follow from them. `game` shows how the
/// game's other levels are written. For a level that `isNew`, the fields are another's. Throws FormatError
/// and CannotStore.
void writeMappedLevel(const Profile& profile, DataNode& fields, const Level& level, const Figures& figures,
                      const Examples& game, bool isNew);

/// Gives a level that was read from the game what the pack's version has, and the game's files cannot hold.
void keepWhatTheGameLacks(Level& taken, const Level& ours);

/// What did not come back when a level was written and read again. Each is a clause.
struct Losses {
    /// The game would play another level than the pack has.
    std::vector<std::string> refusals;
    /// The game has its own way with it, or does not need it.
    std::vector<std::string> notes;
};

Losses lossesBetween(const Level& wanted, const Level& stored);
/// Whether the fields have a solution, mapped or not, that is not known to win the level read from them.
bool hasStaleSolution(const Profile& profile, const DataNode& fields, const Level& stored);

}  // namespace sw
