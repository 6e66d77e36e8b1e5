#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <QDir>

namespace sw {

struct FileChange {
    /// From the folder.
    QString file;
    /// Nothing, to remove it.
    std::optional<std::string> bytes;
    /// Of what the file held when the change was decided; empty if it was not there.
    QByteArray digestBefore;
};

/// Makes all the changes, or none if a file has changed since or cannot be written. The new files are written
/// aside first and then renamed into place, calling `renamed` after each. Throws FileError.
void changeAllOrNone(
    const QDir& folder, const std::vector<FileChange>& changes, const std::function<void()>& renamed = [] {});

/// Puts the files back as they were, if a program was killed in the midst of that. Throws FileError.
void undoInterruptedChanges(const QDir& folder);

}  // namespace sw
