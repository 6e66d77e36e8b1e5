#include "support/files/pack_listing.h"

#include <algorithm>

#include <QCollator>
#include <QDir>
#include <QFileInfo>

#include "base/limits.h"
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

}  // namespace sw
