#include "support/files/folder_search.h"

#include <QDir>

#include "support/files/pack_listing.h"

namespace sw {

QStringList filesUnder(const QString& folder, const QStringList& patterns,
                       const std::function<bool(const QFileInfo&)>& isLeftOut) {
    QStringList files;
    for (QStringList waiting{""}; !waiting.empty();) {
        const QString prefix = waiting.takeLast();
        for (const QFileInfo& entry :
             QDir(folder + "/" + prefix)
                 .entryInfoList(patterns, QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                                QDir::Unsorted)) {
            if (!entry.isDir()) {
                files << prefix + entry.fileName();
            } else if (!entry.isSymLink() && !isLeftOut(entry)) {
                waiting << prefix + entry.fileName() + "/";
            }
        }
    }
    sortNaturally(files);
    return files;
}

}  // namespace sw
