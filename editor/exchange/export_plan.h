#pragma once

#include <QDir>

#include "analysis/level_facts.h"
#include "exchange/mapped_level.h"

namespace sw {

struct ExportRequest {
    ExportTarget target = ExportTarget::Unity;
    QString folder;
    /// With one, the game's own files in the folder are changed.
    std::optional<Profile> profile;
    std::vector<LevelSource> sources;
    FactFinder finder;
};

/// What an export would do. Making one changes nothing.
struct ExportPlan {
    struct Change {
        /// From the folder.
        QString file;
        std::string bytes;
        bool isNew = false;
    };

    QDir folder;
    /// Only of files that would differ.
    std::vector<Change> changes;
    /// Each names a level. Unless it is forced, one of these stops the export.
    QStringList refusals;
    QStringList notes;
    bool hasUnreadableLevels = false;

    void write(const QString& file, std::string bytes);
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

    /// Such as `Level 3, "Thaw": `.
    QString lead() const;
};

/// Throws FileError. `advance` is called for each level that has been solved.
ExportPlan planExport(
    const ExportRequest& request, const Budget& budget = {}, const std::function<void()>& advance = [] {});

}  // namespace sw
