#pragma once

#include "../import/imported.h"

namespace sw::test {

/// A board in few letters: a digit a ball, "/" between the tubes, and two more that are empty.
using BoardCode = QString;

/// Different ones that can be won, by the digits of `which`.
QStringList someBoards(const QString& which);
sort::Level levelOfCode(const BoardCode& code);
BoardCode codeOf(const Level& level);

/// A game's files in a folder, with its own way to write and to load them.
class MadeUpGame {
public:
    enum Kind { Array, Keys, NumberedFiles, AssetList, SceneList, NameList, Kinds };

    struct Stage {
        BoardCode board;
        /// A field that no profile maps.
        int gold = 0;
        QByteArray guid;
    };

    MadeUpGame(Kind kind, const QStringList& boards);

    /// As its loader would. Throws if a number or a title is out of step.
    std::vector<Stage> load() const;
    QStringList play() const;
    /// As a teammate would. New levels get their GUIDs.
    void save(std::vector<Stage> stages);

    Scratch files;

private:
    QString fileOf(const Stage& stage, int number) const;
    std::vector<Stage> loadListed(const QString& list) const;

    Kind kind_;
    int made_ = 0;
};

/// A pack in memory, with its record, as the studio holds one.
class PackDesk {
public:
    /// Imports the folder.
    explicit PackDesk(const QString& game, const ImportOptions& options = {});
    /// For an export in our own classes.
    PackDesk(const QString& game, const QStringList& boards, ExportTarget target);

    Level& at(int place) { return levels_.at(manifest.levels.at(place)); }
    int size() const { return static_cast<int>(manifest.levels.size()); }
    QStringList boards() const;
    void edit(int place, const BoardCode& board);
    void add(int place, const BoardCode& board, const std::string& name = {});
    void remove(int place);
    void move(int from, int to);

    SyncRequest request(std::optional<Winner> winner = {}) const;
    /// Carries the plan out unless it has refusals.
    SyncPlan send(std::optional<Winner> winner = {});
    PackUpdate fetch(std::optional<Winner> winner = {});

    PackManifest manifest;
    std::optional<Profile> profile;
    std::vector<SyncRecord> records;

private:
    QString game_;
    std::map<std::string, Level> levels_;
};

/// All files under it, with their bytes.
QMap<QString, QByteArray> contentsOf(const QString& folder);

}  // namespace sw::test
