#pragma once

#include <QDir>
#include <QSet>

#include "exchange/mapping/mapped_level.h"
#include "support/files/file_batch.h"

namespace sw {

/// What an export would do. Making one changes nothing.
struct ExportPlan {
    struct Change : FileChange {
        /// What changes in each of its levels.
        QStringList details;

        bool isNew() const { return digestBefore.isEmpty(); }
    };

    QDir folder;
    /// Only of files that would differ.
    std::vector<Change> changes;
    /// Each names a level. Unless it is forced, one of these stops the export.
    QStringList refusals;
    QStringList notes;
    /// One of the refusals would lose work or leave the game in disorder, so force does not help.
    bool isBlocked = false;
    bool hasUnreadableLevels = false;
    /// Those of the refusals that only more time or memory would lift.
    int refusalsForLimits = 0;

    /// The canonical paths of the pack's own files.
    QSet<QString> packFiles;

    QString pathOf(const QString& file) const { return QDir::cleanPath(folder.filePath(file)); }
    bool belongsToPack(const QString& file) const {
        return packFiles.contains(QFileInfo(pathOf(file)).canonicalFilePath());
    }
    void block(const QString& refusal);
    /// Without bytes it removes the file. Throws FileError for a file of the pack's.
    void write(const QString& file, std::optional<std::string> bytes, QStringList details = {});
    /// The GUID in the file's `.meta`, which is made if there is none, with `guid` or else a new one. Throws
    /// FileError.
    std::string guidOf(const QString& file, std::string guid = {});

    /// All of it or nothing. Throws FileError.
    void carryOut() const;
};

/// A new GUID, and a `.meta` file that gives it to such a file.
std::string newGuid();
std::string metaFor(const QString& file, const std::string& guid);

}  // namespace sw
