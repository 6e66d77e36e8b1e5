#pragma once

#include <QDir>
#include <QSet>

#include "base/outline.h"
#include "mapping/mapped_level.h"

namespace sw {

/// What an export would do. Making one changes nothing.
struct ExportPlan {
    struct Change {
        /// From the folder.
        QString file;
        std::string bytes;
        bool isNew = false;
        /// What changes in each of its levels.
        QStringList details;
    };

    QDir folder;
    /// Only of files that would differ.
    std::vector<Change> changes;
    /// Each names a level. Unless it is forced, one of these stops the export.
    QStringList refusals;
    QStringList notes;
    bool hasUnreadableLevels = false;
    /// Those of the refusals that only more time or memory would lift.
    int refusalsForLimits = 0;

    /// The canonical paths of the pack's own files.
    QSet<QString> packFiles;

    QString pathOf(const QString& file) const { return QDir::cleanPath(folder.filePath(file)); }
    bool belongsToPack(const QString& file) const {
        return packFiles.contains(QFileInfo(pathOf(file)).canonicalFilePath());
    }
    /// Throws FileError for a file of the pack's.
    void write(const QString& file, std::string bytes, QStringList details = {});
    /// The GUID in the file's `.meta`, which is made if there is none, with `guid` or else a new one. Throws
    /// FileError.
    std::string guidOf(const QString& file, std::string guid = {});

    /// Throws FileError.
    void carryOut() const;
};

/// One level that can be read.
struct ExportedLevel {
    /// Its place in the pack, from 1.
    int number = 0;
    QString path;
    Level level;
    Figures figures;

    /// Which variant of that level it is, from 1, and when a player gets it; 0 for the level itself.
    int variant = 0;
    int afterLosses = 0;
    int chapter = 0;
    bool isOnSideTrack = false;
    Tag tag = Tag::None;

    std::string label() const { return Slot{.number = number, .variant = variant}.label(); }
    /// Such as `Level 3, "Thaw": `.
    QString lead() const;
};

}  // namespace sw
