#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <QString>

#include "json/format_error.h"
#include "support/files/file_error.h"

namespace sw {

/// Throws FileError, also for a file past the size limit.
std::string readTextFile(const QString& path);

/// Replaces the file whole or not at all, and leaves it alone if it already holds the text.
/// Throws FileError.
void writeTextFile(const QString& path, std::string_view text);

/// With those above it, unless it is there. Throws FileError, naming what stands in the way.
void makeFolder(const QString& path);

bool fileHolds(const QString& path, std::string_view text);
QByteArray digestOf(std::string_view text);
/// Empty for a file that cannot be read.
QByteArray digestOfFile(const QString& path);

/// Throws FileError if there is a file of that name.
void requireFree(const QString& path);

/// Throws FileError for a file that `load` refuses. It may hold work, such as both sides of a merge.
void requireReadableOrAbsent(const QString& path, const std::function<void(const QString&)>& load);

/// Reads a file with one of the format's readers, adding the file to its errors.
template <class Reader>
auto readFileWith(Reader reader, const QString& path) {
    try {
        return reader(readTextFile(path));
    } catch (const FormatError& error) {
        throw FileError(path, error.what());
    }
}

}  // namespace sw
