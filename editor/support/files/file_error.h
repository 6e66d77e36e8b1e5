#pragma once

#include <stdexcept>

#include <QDir>
#include <QString>

namespace sw {

/// A file that cannot be read or written. `what()` gives the file, then the place and the cause.
class FileError : public std::runtime_error {
public:
    FileError(const QString& path, const QString& cause)
        : FileError(QDir::toNativeSeparators(path) + ": " + cause) {}
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

}  // namespace sw
