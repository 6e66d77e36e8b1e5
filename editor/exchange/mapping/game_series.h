#pragma once

#include "exchange/mapping/game_level.h"

namespace sw {

using GameLevels = std::vector<const GameLevel*>;

/// A list in one of the game's files whose entries point at levels.
struct LevelList {
    Address address;
    /// The path in an entry to its reference.
    std::string entry;
    /// For each entry: its level's index, or -1 if it is something else.
    std::vector<int> levels;
};

/// Levels that the game plays one after another, such as a world or the dailies.
struct Series {
    /// Nothing if it is not known where the game keeps their order.
    std::optional<LevelOrder::By> by;
    /// Where the order is, in a designer's words.
    QString name;
    /// Indices, in the order of play.
    std::vector<int> levels;
    /// For references: the list, and any that are the same.
    std::vector<LevelList> lists;
    /// False for those that the game's lists leave out.
    bool isPlayed = true;

    static Series ofUnlisted(std::vector<int> levels = {}) {
        return {{}, "Unlisted", std::move(levels), {}, false};
    }
};

/// Each level is in one of them. Throws FileError for a list that is gone or broken.
std::vector<Series> seriesIn(const std::vector<LevelOrder>& orders, const GameProject& project,
                             const GameLevels& levels);

/// Finds the level that a value points at, by GUID or by its file's name.
class LevelFinder {
public:
    LevelFinder(const GameProject& project, const GameLevels& levels);

    /// -1 for each entry that points at none.
    std::vector<int> levelsIn(const DataNode& list, const std::string& entry, const QString& file) const;

private:
    int levelAt(const DataNode& value, const QString& file) const;

    const GameProject& project_;
    const GameLevels& levels_;
    std::multimap<QString, int> byFile_;
    std::multimap<QString, int> byName_;
    std::map<std::string, QString> files_;
};

/// Whether they are one file, named from the same folder or from one above the other.
bool endAlike(const QString& first, const QString& second);

}  // namespace sw
