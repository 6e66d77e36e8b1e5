#include "support/files/text_file.h"

#include <cerrno>
#include <cstring>
#include <filesystem>

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

#include "base/limits.h"

namespace sw {
bool fileHolds(const QString& path, std::string_view text) {
    QFile file(path);
    return file.size() == std::ssize(text) && file.open(QIODevice::ReadOnly) &&
           file.readAll().toStdString() == text;
}

QByteArray digestOf(std::string_view text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha1);
}

QByteArray digestOfFile(const QString& path) {
    try {
        return digestOf(readTextFile(path));
    } catch (const FileError&) {
        return {};
    }
}

std::string readTextFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) throw FileError(path, "cannot be read: " + file.errorString());
    const bool isTooLarge = std::cmp_greater(file.size(), kMaxFileBytes);
    // A pipe has no size, so the limit is held while reading as well.
    const QByteArray bytes =
        isTooLarge ? QByteArray() : file.read(file.size() > 0 ? file.size() : kMaxFileBytes + 1);
    if (isTooLarge || std::cmp_greater(bytes.size(), kMaxFileBytes)) {
        throw FileError(path, QString("larger than the limit of %1 MB").arg(kMaxFileBytes >> 20));
    }
    if (file.error() != QFile::NoError) throw FileError(path, "cannot be read: " + file.errorString());
    return bytes.toStdString();
}

void requireFree(const QString& path) {
    if (QFileInfo::exists(path)) throw FileError(path, "is there already; choose an empty folder");
}

void requireReadableOrAbsent(const QString& path, const std::function<void(const QString&)>& load) {
    try {
        if (QFileInfo::exists(path)) load(path);
    } catch (const FileError& error) {
        throw FileError(
            error.what() +
            QString("\nA broken file is not overwritten. Mend or remove it, or save the pack elsewhere."));
    }
}

void makeFolder(const QString& path) {
    QFileInfo nearest(QFileInfo(path).absoluteFilePath());
    if (nearest.isDir()) return;
    std::error_code error;
    std::filesystem::create_directories(nearest.filesystemFilePath(), error);
    if (!error) return;
    while (!nearest.exists() && !nearest.isSymLink() && nearest.path() != nearest.filePath())
        nearest.setFile(nearest.path());
    QString cause = QString::fromLocal8Bit(error.message());
    const QString obstacle = QDir::toNativeSeparators(nearest.filePath());
    if (!nearest.isDir()) {
        cause = obstacle + (nearest.exists() ? " is a file" : " leads nowhere");
    } else if (error == std::errc::no_such_file_or_directory) {
        cause = obstacle + " takes no new folders";
    }
    throw FileError(path, "the folder cannot be made: " + cause);
}

void writeTextFile(const QString& path, std::string_view text) {
    if (fileHolds(path, text)) return;
    makeFolder(QFileInfo(path).absolutePath());
    // Windows replaces no file while it is being read, as by Unity, a virus scanner or our own analysis.
    const QDeadlineTimer patience(std::chrono::seconds(2));
    for (;; QThread::msleep(50)) {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly)) throw FileError(path, "cannot be saved: " + file.errorString());
        // Qt gives no cause for a write that falls short, as on a full disk.
        if (file.write(text.data(), static_cast<qint64>(text.size())) != std::ssize(text) || !file.flush())
            throw FileError(path, "cannot be saved: " + QString::fromLocal8Bit(std::strerror(errno)));
        if (file.commit()) return;
        if (file.error() != QFile::RenameError)
            throw FileError(path, "cannot be saved: " + file.errorString());
        if (patience.hasExpired())
            throw FileError(path, "cannot be replaced; is it open in another program? " + file.errorString());
    }
}

}  // namespace sw
