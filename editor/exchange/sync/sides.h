#pragma once

#include <memory>

#include "base/pack.h"
#include "exchange/mapping/game_series.h"

namespace sw {

/// One level of the pack.
struct PackEntry {
    std::string file;
    /// Null if it cannot be read.
    std::shared_ptr<const Level> level;
    std::string name;
    /// Such as "12b".
    std::string label;
    std::string chapter;
    bool isVariant = false;
    bool isOnSideTrack = false;
};

/// `levels` are the manifest's.
std::vector<PackEntry> packEntriesOf(const PackManifest& manifest,
                                     const std::vector<std::shared_ptr<const Level>>& levels);

/// One level of the game.
struct GameEntry {
    QString file;
    int entry = 0;
    std::string guid;
    /// Null if it cannot be read, and then `error` says why.
    std::shared_ptr<const Level> level;
    QString error;
    /// Of all its fields but those that count.
    std::string digest;
    std::optional<int> number;
    /// Those that hold parts of it, such as its shape.
    QStringList linkedFiles;

    /// Only in our own files: the level as an export wrote it, whether its stars are others now, and the
    /// parent of a variant.
    std::shared_ptr<const Level> exported;
    bool hasNewStars = false;
    int parent = -1;
    int afterLosses = 0;

    /// Whether it is one of ours, and nobody has edited it since.
    bool isAsExported() const;
    std::string title() const { return level ? infoOf(*level).name : ""; }
    /// Its title, or else after its file.
    std::string name() const;
};

/// The levels that a game's folder holds now.
struct GameSide {
    /// As a record has them.
    std::string form;
    QString folder;
    std::vector<GameEntry> levels;
    std::vector<Series> series;
    bool holdsNames = true;
    bool holdsStars = true;
    /// Whether a file is there, and holds nothing that is read as a level. Throws FileError for a broken one.
    std::function<bool(const QString&)> isOfAnotherForm = [](const QString&) { return false; };
    /// For a pack without a record: where the game's stars file has each level, by its id.
    std::map<std::string, std::pair<QString, int>> starred;

    bool isOurs() const { return form != "profile"; }
    /// The indices of all levels, series by series.
    std::vector<int> inOrder() const;
    /// Changes with all that this game can hold of a level, but for its name.
    std::string printOf(const Level& level) const;
};

GameEntry gameEntryOf(const Profile& profile, const GameLevel& stored, std::string guid);
GameSide gameSideOf(const Profile& profile, const GameProject& project, const GameLevels& levels,
                    std::vector<Series> series);

/// What is played, as a level's file has it: a container or a cell a line.
std::string boardTextOf(Level level);
std::string shortDigestOf(std::string_view text);
/// Whether they differ only in their numbers, as a level's title does once it has moved.
bool countAlike(const std::string& first, const std::string& second);

}  // namespace sw
