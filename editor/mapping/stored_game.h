#pragma once

#include <set>

#include "mapping/export_plan.h"
#include "mapping/game_level.h"

namespace sw {

/// A file, and a level's place among those in it.
using FileEntry = std::pair<QString, int>;

/// The levels that a profile finds in an export's folder, and the changes to their files. Nothing is written.
class StoredGame {
public:
    /// Throws FileError, also if there are none.
    StoredGame(const ExportPlan& plan, const Profile& profile);

    /// In natural order, as they were before any change.
    const std::vector<GameLevel>& levels() const { return levels_; }
    const Examples& examples() const { return examples_; }
    /// The level that came from there, though the import may have started from another folder. Throws
    /// FileError if its file is broken.
    const GameLevel* find(const FileEntry& origin) const;
    bool hasLevelsIn(const QString& file) const;

    /// These two take the level's new fields, and throw CannotStore before they change anything.
    void store(const GameLevel& level, DataNode fields);
    FileEntry storeCopy(const GameLevel& model, DataNode fields, std::optional<int> number);

    /// Each changed file's text. From then on, `readBack` reads those. Throws FileError.
    std::map<QString, std::string> finish();
    /// Throws FormatError.
    const GameLevel& readBack(const FileEntry& place);

private:
    void read(const QString& file);
    GameFile& copyOf(const QString& file);
    void storeLinked(const GameLevel& level, const DataNodes& pieces, bool isCopy);
    QString newFileLike(const QString& file) const;

    const Profile& profile_;
    GameProject project_;
    std::vector<GameLevel> levels_;
    std::map<FileEntry, std::size_t> places_;
    /// Why each cannot be read.
    std::map<QString, QString> broken_;
    /// How many levels point at each.
    std::map<Address, int> users_;
    Examples examples_;
    std::map<QString, GameFile> changed_;
    std::map<QString, int> added_;
    std::map<QString, std::vector<GameLevel>> reread_;
};

}  // namespace sw
