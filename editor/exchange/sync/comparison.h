#pragma once

#include <set>

#include "exchange/sync/pairing.h"

namespace sw {

enum class Winner { Pack, Game };

/// Which side wins a conflict, by its key, and which wins any other.
struct SyncChoices {
    std::map<std::string, Winner> byKey;
    std::optional<Winner> otherwise;

    std::optional<Winner> of(const std::string& key) const {
        return byKey.contains(key) ? byKey.at(key) : otherwise;
    }
};

/// A level, or the order of a series, that both sides have changed in different ways.
struct SyncConflict {
    struct Version {
        /// Null for an order, and where the level is deleted or broken.
        std::shared_ptr<const Level> level;
        /// Its name, or the levels' names in order.
        QStringList names;
    };

    std::string key;
    QString text;
    Version pack;
    Version game;
    std::optional<Winner> choice;
};

/// The pack beside the game, against what they last agreed on.
struct Comparison {
    std::vector<PackEntry> pack;
    GameSide game;
    SyncRecord record;
    std::vector<LevelPair> pairs;

    struct Orders {
        /// Pairs: with the changes of both sides, and as agreed once the pack has the game's.
        std::vector<int> merged;
        std::vector<int> base;
        /// Whether that is another order than the game has.
        bool changesGame = false;
        bool hasGameMoves = false;
    };
    /// For each of the game's series.
    std::vector<Orders> orders;
    /// With those that the choices have settled.
    std::vector<SyncConflict> conflicts;

    /// A level that stands alone has no use for the game's others. Throws FileError.
    static Comparison of(std::vector<PackEntry> pack, GameSide game, const std::vector<SyncRecord>& records,
                         const SyncChoices& choices = {}, bool isOneLevel = false);

    /// Whether the game has it, and has not taken it off its lists.
    bool isInGame(const LevelPair& pair) const;
    /// -1 for one that the game does not have.
    int gameSeriesOf(const LevelPair& pair) const { return pair.game < 0 ? -1 : seriesByLevel[pair.game]; }
    /// Such as `Level 3, “Thaw”: `.
    QString leadOf(const LevelPair& pair) const;
    QString nameOf(const LevelPair& pair) const;
    /// A sentence for each change that only the game has.
    QStringList gameChanges() const;

    /// The record once the game has these, by their pairs. Those that were not `written` keep their old
    /// agreement.
    SyncRecord recordAfterExport(const std::map<int, GameEntry>& now, const std::set<int>& written) const;
    /// Says that the pack's level and this one of the game's agree.
    AgreedLevel agreement(const PackEntry& ours, const GameEntry& theirs, int series) const;
    /// The old agreement, with where the game has the level now.
    AgreedLevel stillAgreed(const LevelPair& pair, const GameEntry& theirs, int series) const;

    std::vector<int> seriesByLevel;
};

}  // namespace sw
