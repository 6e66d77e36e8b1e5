#include "files/folder_search.h"

#include <QDirIterator>

#include "files/pack_listing.h"

namespace sw {

QStringList filesUnder(const QString& folder, const QStringList& patterns) {
    QStringList files;
    for (QDirIterator found(folder, patterns, QDir::Files, QDirIterator::Subdirectories); found.hasNext();)
        files << QDir(folder).relativeFilePath(found.nextFileInfo().absoluteFilePath());
    sortNaturally(files);
    return files;
}

}  // namespace sw
