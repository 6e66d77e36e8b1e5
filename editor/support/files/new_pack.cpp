#include "support/files/new_pack.h"

#include "support/files/level_file.h"
#include "support/files/pack_listing.h"
#include "support/files/text_file.h"

namespace sw {

void requireNoPackIn(const QString& folder) {
    requireFree(QDir(folder).filePath(kManifestName));
}

std::string numberedLevelFile(std::size_t number) {
    return QString("levels/%1.json").arg(number, 3, 10, QChar('0')).toStdString();
}

QStringList writeNewPack(const QString& folder, const std::vector<Level>& levels, PackManifest settings) {
    requireNoPackIn(folder);
    settings.name = QDir(QDir(folder).absolutePath()).dirName().toStdString();
    PackListing listing{PackListing::Form::Pack, folder, std::move(settings)};
    listing.manifest.levels.clear();
    QStringList paths;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        listing.manifest.levels.push_back(numberedLevelFile(index + 1));
        paths << listing.pathOf(listing.manifest.levels.back());
        requireFree(paths.back());
    }
    for (int index = 0; index < paths.size(); ++index) saveLevel(paths[index], levels[index]);
    writeTextFile(listing.manifestPath(), writeManifest(listing.manifest));
    return paths;
}

}  // namespace sw
