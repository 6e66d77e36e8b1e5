#pragma once

#include "exchange/mapping/stored_game.h"

namespace sw {

/// A level as the game is to have it.
struct PlacedLevel {
    /// The game's level that it is, or for a new one that it is modelled on.
    int source = 0;
    DataNode fields;
    bool isNew = false;
    bool isUntitled = false;

    /// Where it has been put.
    Address address;
    int entry = 0;
    std::string guid;
};

/// Turns the levels that a game is to have into changes to its files: the levels, their order, the numbers
/// that follow from it, and the `.meta` files.
class GameWriter {
public:
    explicit GameWriter(StoredGame& game) : game_(game) {}

    /// Throws CannotStore.
    void requireStorable(const PlacedLevel& level) const;
    /// For each of the game's series, all of its levels in order. Throws CannotStore, and FileError if what
    /// would be written cannot be read back.
    void arrange(std::vector<std::vector<PlacedLevel>>& series);

    /// From the text that would be written. Throws FormatError.
    const GameLevel& readBack(const Address& address);
    /// Sentences on what happens to a file.
    QStringList& detailsOf(const QString& file) { return details_[file]; }
    /// Throws FileError.
    void addTo(ExportPlan& plan);

private:
    using Placed = std::vector<PlacedLevel>;

    const GameLevel& sourceOf(const PlacedLevel& level) const { return *game_.levels()[level.source]; }
    GameFile& copyOf(const QString& file);
    void renumber(std::vector<Placed>& series) const;
    DataNode store(PlacedLevel& level);
    void placeEntries(const Series& series, Placed& levels, DataNodes nodes);
    void placeFiles(const Series& series, Placed& levels, const DataNodes& nodes);
    void moveFile(PlacedLevel& level, const QString& file, DataNode node);
    QString freeNameAfter(const QString& file) const;
    void rewriteTable(const std::vector<Placed>& series);
    void finish();

    StoredGame& game_;
    /// By their present names.
    std::map<QString, GameFile> changed_;
    /// Files that are new or renamed, by the names that they get, and their `.meta` files.
    std::map<QString, GameFile> moved_;
    std::map<QString, std::optional<std::string>> metas_;
    /// Names that their levels leave, and the files of those that leave the game.
    std::set<QString> vacated_;
    std::set<QString> deleted_;
    std::map<QString, std::string> texts_;
    std::map<QString, QStringList> details_;
    std::map<QString, std::vector<GameLevel>> reread_;
};

/// Whether they are other levels than the series has, or in another order.
bool rearranges(const Series& series, const std::vector<PlacedLevel>& levels);

}  // namespace sw
