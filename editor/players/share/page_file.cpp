#include "players/share/page_file.h"

#include <minizip/zip.h>

#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

#include "support/files/text_file.h"

namespace sw {
namespace {

/// Nothing if it fails. Minizip writes only to a file, and the real one must be replaced whole or not at all.
std::optional<QByteArray> zippedAsIndex(const QByteArray& html) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("page.zip"));
    zipFile zip = folder.isValid()
                      ? zipOpen(QFile::encodeName(file.fileName()).constData(), APPEND_STATUS_CREATE)
                      : nullptr;
    if (!zip) return std::nullopt;
    // A fixed date, so that the same page gives the same zip.
    zip_fileinfo entry{};
    entry.tmz_date.tm_year = 2000;
    entry.tmz_date.tm_mday = 1;
    const bool isWritten =
        zipOpenNewFileInZip(zip, "index.html", &entry, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                            Z_DEFAULT_COMPRESSION) == ZIP_OK &&
        zipWriteInFileInZip(zip, html.constData(), static_cast<unsigned>(html.size())) == ZIP_OK &&
        zipCloseFileInZip(zip) == ZIP_OK;
    if (zipClose(zip, nullptr) != ZIP_OK || !isWritten || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.readAll();
}

}  // namespace

bool namesAZip(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

void requirePageName(const QString& path) {
    if (!namesAZip(path) &&
        !QStringList{"html", "htm"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        throw FileError(path, "a page's name must end in .html or .zip");
}

qint64 savePage(const QString& path, const QByteArray& html) {
    const std::optional<QByteArray> bytes = namesAZip(path) ? zippedAsIndex(html) : html;
    if (!bytes) throw FileError(path, "the zip could not be made in the folder for temporary files");
    writeTextFile(path, bytes->toStdString());
    return bytes->size();
}

}  // namespace sw
