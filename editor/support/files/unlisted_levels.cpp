#include "support/files/unlisted_levels.h"

#include <QSet>

#include "support/files/file_error.h"
#include "support/files/folder_search.h"
#include "support/files/level_file.h"

namespace sw {
namespace {

/// Nothing for a file that is no level.
std::optional<QString> nameOfLevelAt(const QString& path) try {
    return displayNameOf(loadLevel(path), path);
} catch (const FileError&) {
    return std::nullopt;
}

}  // namespace

std::vector<std::string> unlistedLevels(const PackListing& pack) {
    if (pack.form != PackListing::Form::Pack || pack.folder.isEmpty()) return {};
    const auto real = [&](const std::string& file) {
        return QFileInfo(pack.pathOf(file)).canonicalFilePath();
    };
    std::set<std::string> known = pack.manifest.deleted;
    known.insert(pack.manifest.levels.begin(), pack.manifest.levels.end());
    // These may hold copies of levels.
    QSet<QString> otherFolders{real("sync")};
    if (!pack.manifest.exporting.folder.empty()) otherFolders << real(pack.manifest.exporting.folder);
    const auto isAnothers = [&](const QFileInfo& folder) {
        return otherFolders.contains(folder.canonicalFilePath()) ||
               QDir(folder.filePath()).exists(kManifestName);
    };
    std::vector<std::string> files;
    for (const QString& found : filesUnder(pack.folder, {"*.json"}, isAnothers)) {
        const std::string file = found.toStdString();
        if (!known.contains(file) && found != kManifestName && nameOfLevelAt(pack.pathOf(file)))
            files.push_back(file);
    }
    if (files.empty()) return files;
    // The list may spell a path in another way.
    QSet<QString> listed;
    for (const std::string& file : known) listed << real(file);
    std::erase_if(files, [&](const std::string& file) { return listed.contains(real(file)); });
    return files;
}

Problem unlistedLevel(const PackListing& pack, const std::string& file) {
    return {
        Severity::Warning, kUnlistedCode,
        QString("%1 holds the level “%2”, which pack.json does not list. Add it to the pack, or name it in "
                "\"deletedLevels\".")
            .arg(QString::fromStdString(file), nameOfLevelAt(pack.pathOf(file)).value_or(""))
            .toStdString()};
}

}  // namespace sw
