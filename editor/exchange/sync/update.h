#pragma once

#include "exchange/sync/comparison.h"

namespace sw {

/// The pack with what only the game has changed. Making one changes nothing.
struct PackUpdate {
    struct Change {
        enum class Kind { Added, Edited, Removed, Moved };
        static constexpr std::array<std::string_view, 4> kNames{"added", "edited", "removed", "moved"};

        Kind kind = Kind::Edited;
        std::string file;
        QString name;
    };

    PackManifest manifest;
    /// Those that are new or changed, by their files.
    std::map<std::string, Level> levels;
    std::vector<Change> changes;
    /// The same in sentences.
    QStringList sentences;
    /// Levels that cannot be read on one side, and are left for later.
    QStringList errors;
    std::vector<SyncConflict> conflicts;
    /// To be saved with the pack.
    SyncRecord record;
    /// The game's files and folders in which a change would show.
    QStringList watched;
};

/// The pack's list with the game's moves and deletions, and with its new levels under these files, by their
/// pairs. A new level without a file is left out.
PackManifest withGamesOrder(PackManifest manifest, const Comparison& both,
                            const std::map<int, std::string>& added);

/// `read` gives one of the game's levels as an import would.
PackUpdate updateOf(const PackListing& pack, const Comparison& both, const std::function<Level(int)>& read);

/// For a pack that has just been imported from that game.
SyncRecord recordOfImport(std::vector<PackEntry> pack, GameSide game);

/// The team's notes on a level stay with it when it is read from the game again.
void keepOwnKeys(Level& taken, Level ours);

}  // namespace sw
