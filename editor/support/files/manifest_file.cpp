#include "support/files/manifest_file.h"

#include <QFileInfo>

#include "review/player_files.h"
#include "support/files/text_file.h"

namespace sw {
namespace {

void requireReadableAgain(const QString& path, const std::function<void()>& read) try {
    read();
} catch (const FormatError& error) {
    throw FileError(path, QString("cannot be saved, as it would not open again: ") + error.what());
}

}  // namespace

void saveManifest(const QString& path, const PackManifest& manifest) {
    const std::string text = writeManifest(manifest);
    requireReadableAgain(path, [&] { readManifest(text); });
    // These come first, since the old `pack.json` may be all that holds an earlier release's figures.
    const QDir folder(QFileInfo(path).dir().filePath(kPlayersFolder));
    for (const auto& entry : writePlayerFiles(manifest)) {
        const QString file = folder.filePath(QString::fromStdString(entry.first));
        if (fileHolds(file, entry.second)) continue;
        const auto read = [&](std::string_view contents) { PlayerFileReader().read(entry.first, contents); };
        requireReadableAgain(file, [&] { read(entry.second); });
        requireReadableOrAbsent(file, [&](const QString& old) { readFileWith(read, old); });
        writeTextFile(file, entry.second);
    }
    writeTextFile(path, text);
}

void removeForgottenPlayers(const PackListing& pack, const PackManifest& before) {
    const std::set<std::string> kept = playerFileNamesOf(pack.manifest);
    for (const std::string& name : playerFileNamesOf(before)) {
        QFile file(QDir(pack.pathOf(kPlayersFolder)).filePath(QString::fromStdString(name)));
        if (!kept.contains(name) && file.exists() && !file.remove())
            throw FileError(file.fileName(), "cannot be removed: " + file.errorString());
    }
}

void noteDeletions(PackListing& pack, const PackManifest& before) {
    std::set<std::string>& deleted = pack.manifest.deleted;
    deleted.insert(before.deleted.begin(), before.deleted.end());
    deleted.insert(before.levels.begin(), before.levels.end());
    for (const std::string& file : pack.manifest.levels) deleted.erase(file);
    std::erase_if(deleted, [&](const std::string& file) { return !QFileInfo::exists(pack.pathOf(file)); });
}

}  // namespace sw
