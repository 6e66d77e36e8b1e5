#pragma once

#include <memory>
#include <mutex>

#include <QDir>

#include "exchange/mapping/game_file.h"
#include "exchange/mapping/game_scripts.h"

namespace sw {

/// A folder of a game, with the Unity project around it. Files are named from the folder, and read when they
/// are first asked for. Threads may share it.
class GameProject {
public:
    /// Without a folder it has no files, as for pasted text.
    explicit GameProject(const QString& folder = {});
    /// For a file that was named alone. Outside Unity, the folders below its own are none of its business.
    static std::shared_ptr<GameProject> around(const QString& file);

    const QDir& folder() const { return folder_; }
    QString pathOf(const QString& file) const { return QDir::cleanPath(folder_.filePath(file)); }
    bool hasFolder() const { return hasFolder_; }
    bool isInUnity() const { return assets_.has_value(); }
    /// In the folder, in natural order, without Unity's settings and what it generates.
    QStringList filesInFolder(const QStringList& patterns) const;
    /// The same in all of the project's assets.
    QStringList filesInProject(const QStringList& patterns) const;

    /// A spreadsheet reads as a list of its rows. Throws FileError.
    std::shared_ptr<const GameFile> file(const QString& name) const;
    /// Has `file` give this in place of what is on disk.
    void substitute(const QString& name, std::shared_ptr<const GameFile> contents);
    /// Empty if no `.meta` file has it.
    QString fileOfGuid(const std::string& guid) const;
    const GameScripts& scripts() const;

private:
    QDir folder_;
    bool hasFolder_;
    bool isShallow_ = false;
    std::optional<QDir> assets_;
    mutable std::mutex mutex_;
    mutable std::map<QString, std::shared_ptr<const GameFile>> files_;
    mutable std::optional<std::map<std::string, QString>> guids_;
    mutable std::optional<GameScripts> scripts_;
};

/// The files that can hold a game's levels.
QStringList gameFilePatterns();
/// Empty if the text of the `.meta` file has none.
std::string guidIn(std::string_view meta);

}  // namespace sw
