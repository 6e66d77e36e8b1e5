#pragma once

#include <QStringList>

namespace sw::cli {

// An import with open questions is run again with the answers. It may then replace the pack that it wrote, as
// long as nobody has changed that.

/// Throws FileError if the folder has any other pack.
void requireRoomForImport(const QString& folder);
/// Does nothing unless the folder has such a draft. Throws FileError.
void removeDraftIn(const QString& folder);
/// `others` are the files that were in the folder before. Throws FileError.
void markAsDraft(const QString& folder, const QStringList& others);

QStringList allFilesIn(const QString& folder);

}  // namespace sw::cli
