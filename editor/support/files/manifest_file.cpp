#include "support/files/manifest_file.h"

#include <QFileInfo>

#include "support/files/text_file.h"

namespace sw {

void saveManifest(const QString& path, const PackManifest& manifest) {
    const std::string text = writeManifest(manifest);
    try {
        readManifest(text);
    } catch (const FormatError& error) {
        throw FileError(path, QString("cannot be saved, as it would not open again: ") + error.what());
    }
    writeTextFile(path, text);
}

void noteDeletions(PackListing& pack, const PackManifest& before) {
    std::set<std::string>& deleted = pack.manifest.deleted;
    deleted.insert(before.deleted.begin(), before.deleted.end());
    deleted.insert(before.levels.begin(), before.levels.end());
    for (const std::string& file : pack.manifest.levels) deleted.erase(file);
    std::erase_if(deleted, [&](const std::string& file) { return !QFileInfo::exists(pack.pathOf(file)); });
}

}  // namespace sw
