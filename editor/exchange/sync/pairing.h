#pragma once

#include "exchange/sync/record.h"
#include "exchange/sync/sides.h"

namespace sw {

/// One level, wherever it is or was.
struct LevelPair {
    enum class State {
        /// Neither side has changed it, or both in the same way.
        Same,
        PackChanged,
        GameChanged,
        Conflict,
        /// The game has it, and this pack has nothing to do with it.
        Foreign,
        /// The pack has it, and this export cannot reach it.
        LeftOut,
    };

    /// Indices into the sides; -1 where it is not there.
    int pack = -1;
    int game = -1;
    std::optional<AgreedLevel> agreed;
    State state = State::Same;

    /// The same from one comparison to the next.
    std::string key;
    /// The game's series that it is to be in; -1 for none.
    int series = -1;
    /// The game has moved it there from another.
    bool hasLeftItsSeries = false;
};

/// Finds each level of the record and of the pack in the game, by its GUID or its content, and only then by
/// its place. Those of the record come first, in its order. Sets no state but LeftOut. Throws FileError.
std::vector<LevelPair> pairLevels(const std::vector<PackEntry>& pack, const GameSide& game,
                                  const SyncRecord& record);

/// The one of these that is about this game, named from its folder; else an empty one.
SyncRecord recordFor(const GameSide& game, const std::vector<SyncRecord>& records);

}  // namespace sw
