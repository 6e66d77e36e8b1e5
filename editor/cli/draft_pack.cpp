#include "cli/draft_pack.h"

#include <QDir>

#include "support/files/folder_search.h"
#include "support/files/new_pack.h"
#include "support/files/pack_listing.h"
#include "support/files/text_file.h"

namespace sw::cli {

namespace {

constexpr const char* kDraftList = ".unanswered";

QString draftLineFor(const QDir& folder, const QString& file) {
    return digestOfFile(folder.filePath(file)).toHex() + " " + file;
}

/// Those that the import wrote; none if there is no draft, or one of them has changed.
QStringList draftFilesIn(const QDir& folder) {
    if (!folder.exists(kDraftList)) return {};
    const QStringList present = allFilesIn(folder.path());
    const QSet<QString> inside(present.begin(), present.end());
    QStringList files;
    for (const QString& line :
         QString::fromStdString(readTextFile(folder.filePath(kDraftList))).split('\n', Qt::SkipEmptyParts)) {
        const QString file = line.section(' ', 1);
        if (!inside.contains(file) || line != draftLineFor(folder, file)) return {};
        files << file;
    }
    return files;
}

}  // namespace

void requireRoomForImport(const QString& folder) {
    const QDir place(folder);
    if (!draftFilesIn(place).empty()) return;
    if (place.exists(kDraftList) && place.exists(kManifestName))
        throw FileError(place.filePath(kManifestName),
                        "this pack has been changed since it was imported, and is not replaced; answer its "
                        "questions in the "
                        "studio, or import into another folder");
    requireNoPackIn(folder);
}

void removeDraftIn(const QString& folder) {
    QDir place(folder);
    const QStringList files = draftFilesIn(place);
    for (const QString& file : files) {
        if (!place.remove(file)) throw FileError(place.filePath(file), "it cannot be replaced");
    }
    if (!files.empty()) place.remove(kDraftList);
}

void markAsDraft(const QString& folder, const QStringList& others) {
    const QSet<QString> old(others.begin(), others.end());
    QString list;
    for (const QString& file : allFilesIn(folder)) {
        if (!old.contains(file)) list += draftLineFor(QDir(folder), file) + "\n";
    }
    writeTextFile(QDir(folder).filePath(kDraftList), list.toStdString());
}

QStringList allFilesIn(const QString& folder) {
    return filesUnder(folder, {"*.json"}, [](const QFileInfo&) { return false; });
}

}  // namespace sw::cli
