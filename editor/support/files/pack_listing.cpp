#include "support/files/pack_listing.h"

#include <algorithm>

#include <QCollator>
#include <QDir>
#include <QFileInfo>
#include <QSet>

#include "base/limits.h"
#include "review/player_files.h"
#include "support/files/file_error.h"
#include "support/files/folder_search.h"
#include "support/files/level_file.h"
#include "support/files/text_file.h"

namespace sw {
namespace {

PackListing listLooseFiles(const QString& folder) {
    QStringList names = QDir(folder).entryList({"*.json"}, QDir::Files, QDir::Name);
    if (names.empty()) throw FileError(folder, "this folder has no pack.json and no level files");
    if (names.size() > kMaxPackLevels)
        throw FileError(folder, QString("more levels than the limit of %1").arg(kMaxPackLevels));
    sortNaturally(names);
    PackListing listing{PackListing::Form::Folder, folder};
    for (const QString& name : names) listing.manifest.levels.push_back(name.toStdString());
    return listing;
}

/// Nothing for a file that is no level.
std::optional<QString> nameOfLevelAt(const QString& path) try {
    return displayNameOf(loadLevel(path), path);
} catch (const FileError&) {
    return std::nullopt;
}

void addPlayerFiles(PackListing& listing) {
    const QDir folder(listing.pathOf(kPlayersFolder));
    PlayerFileReader reader;
    for (const QString& name :
         folder.entryList({"import-*.json", "tester-*.json"}, QDir::Files, QDir::Name)) {
        try {
            readFileWith([&](std::string_view text) { reader.read(name.toStdString(), text); },
                         folder.filePath(name));
        } catch (const FileError& error) {
            listing.playersErrors << error.what();
        }
    }
    reader.addTo(listing.manifest);
}

}  // namespace

void sortNaturally(QStringList& names) {
    // A fixed locale: the order gives the level numbers, and the C locale has no numeric mode.
    QCollator natural{QLocale(QLocale::English)};
    natural.setNumericMode(true);
    names.sort();
    std::ranges::stable_sort(names,
                             [&](const QString& a, const QString& b) { return natural.compare(a, b) < 0; });
}

QString PackListing::pathOf(const std::string& level) const {
    const QString relative = QString::fromStdString(level);
    return folder == "." ? relative : QDir(folder).filePath(relative);
}

PackListing listPack(const QString& path) {
    const QFileInfo info(path);
    if (!info.isDir() && info.fileName() != kManifestName) {
        return {PackListing::Form::SingleLevel, info.path(), {.levels = {info.fileName().toStdString()}}};
    }
    PackListing listing{PackListing::Form::Pack, info.isDir() ? path : info.path()};
    if (info.isDir() && !QFileInfo::exists(listing.manifestPath())) return listLooseFiles(path);
    listing.manifest = readFileWith(readManifest, listing.manifestPath());
    addPlayerFiles(listing);
    return listing;
}

std::optional<std::pair<PackListing, int>> packAround(const QString& level) {
    const QFileInfo file(level);
    for (const QString& folder : {file.absolutePath(), file.absolutePath() + "/.."}) {
        if (!QFileInfo::exists(QDir(folder).filePath(kManifestName))) continue;
        const PackListing pack = listPack(QDir::cleanPath(folder));
        const std::vector<std::string>& levels = pack.manifest.levels;
        const auto found = std::ranges::find_if(
            levels, [&](const std::string& each) { return QFileInfo(pack.pathOf(each)) == file; });
        if (found != levels.end()) return std::pair(pack, static_cast<int>(found - levels.begin()));
    }
    return std::nullopt;
}

std::vector<std::string> unlistedLevels(const PackListing& pack) {
    if (pack.form != PackListing::Form::Pack || pack.folder.isEmpty()) return {};
    const auto real = [&](const std::string& file) {
        return QFileInfo(pack.pathOf(file)).canonicalFilePath();
    };
    std::set<std::string> known = pack.manifest.deleted;
    known.insert(pack.manifest.levels.begin(), pack.manifest.levels.end());
    // These may hold copies of levels.
    QSet<QString> otherFolders{real("sync"), real(kPlayersFolder)};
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
