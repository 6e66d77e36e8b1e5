#pragma once

#include <QString>

namespace sw {

/// Throws FileError unless it ends in .html or .zip.
void requirePageName(const QString& path);
bool namesAZip(const QString& path);

/// As it is, or as the `index.html` of a zip, which is what itch.io and static hosts look for. Returns the
/// file's size. Throws FileError.
qint64 savePage(const QString& path, const QByteArray& html);

}  // namespace sw
