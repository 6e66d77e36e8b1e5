#include "support/files/file_batch.h"

#include <filesystem>

#include <QLockFile>

#include "base/limits.h"
#include "json/value.h"
#include "json/writer.h"
#include "support/files/text_file.h"

namespace sw {

namespace {

/// Unity passes over a name that starts with a dot.
constexpr const char* kStagingFolder = ".stackwright-export";
constexpr int kLockMilliseconds = 30'000;

/// One file's three places.
struct Swap {
    QString target;
    QString staged;
    QString saved;
    /// Of the new contents, in hex; empty for a removal.
    QByteArray digest;
};

void renameFile(const QString& from, const QString& to, const QString& blamed) {
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    if (error) throw FileError(blamed, "cannot be replaced: " + QString::fromLocal8Bit(error.message()));
}

/// While its journal exists, the folder holds all that it takes to go back.
class Staging {
public:
    explicit Staging(const QDir& folder)
        : folder_(folder.absolutePath()),
          place_(folder_.filePath(kStagingFolder)),
          lock_(place_.path() + ".lock") {
        // Only the end of its process makes a lock stale, however long an export takes.
        lock_.setStaleLockTime(0);
        if (!lock_.tryLock(kLockMilliseconds))
            throw FileError(folder.path(), lock_.error() == QLockFile::LockFailedError
                                               ? "another export is writing into this folder"
                                               : "nothing can be written into this folder");
    }

    std::vector<Swap> stage(const std::vector<FileChange>& changes) const {
        std::vector<Swap> swaps;
        std::vector<std::string> lines;
        for (const auto& [file, bytes, digestBefore] : changes) {
            const Swap& swap =
                swaps.emplace_back(swapOf(file, swaps.size(), bytes ? digestOf(*bytes).toHex() : ""));
            const QFileInfo target(swap.target);
            if (digestOfFile(swap.target) != digestBefore)
                throw FileError(swap.target, "it changed while the export was being prepared; export again");
            if (target.exists() && (!target.isFile() || !target.isWritable()))
                throw FileError(swap.target, "cannot be saved: it is read-only, or a folder");
            lines.push_back(
                json::inlineList({json::quote(file.toStdString()), json::quote(swap.digest.toStdString())}));
            try {
                if (bytes) writeTextFile(swap.staged, *bytes);
            } catch (const FileError& error) {
                throw FileError(QString(error.what())
                                    .replace(QDir::toNativeSeparators(swap.staged),
                                             QDir::toNativeSeparators(swap.target)));
            }
            if (bytes && target.exists()) QFile::setPermissions(swap.staged, target.permissions());
        }
        writeTextFile(journal(), json::blockList(lines));
        return swaps;
    }

    /// Each step can be told from the files alone, so this may be cut short too.
    void undo() {
        const std::vector<Swap> swaps =
            QFileInfo::exists(journal())
                ? readFileWith([this](std::string_view text) { return swapsIn(text); }, journal())
                : std::vector<Swap>();
        for (const Swap& swap : swaps) {
            // A running Unity writes .meta files of its own.
            if (isTouched(swap) && QFileInfo::exists(swap.target) && !swap.target.endsWith(".meta") &&
                digestOfFile(swap.target).toHex() != swap.digest)
                throw FileError(swap.target,
                                "it was edited after an export was interrupted. Move it aside and "
                                "export again, which first puts the folder back as it was");
        }
        for (const Swap& swap : swaps) {
            if (isTouched(swap) && QFileInfo::exists(swap.target))
                renameFile(swap.target, swap.staged, swap.target);
            if (QFileInfo::exists(swap.saved)) renameFile(swap.saved, swap.target, swap.target);
        }
        end();
    }

    void end() {
        if (QFileInfo::exists(journal()) && !QFile::remove(journal()))
            throw FileError(journal(), "cannot be removed");
        place_.removeRecursively();
    }

private:
    QString journal() const { return place_.filePath("journal"); }

    static bool isTouched(const Swap& swap) {
        return QFileInfo::exists(swap.saved) || (!swap.digest.isEmpty() && !QFileInfo::exists(swap.staged));
    }

    Swap swapOf(const QString& file, std::size_t index, const QByteArray& digest) const {
        const QFileInfo target(QDir::cleanPath(folder_.filePath(file)));
        const QString stem = place_.filePath(QString::number(index));
        return {target.isSymLink() ? target.symLinkTarget() : target.filePath(), stem + ".new", stem + ".old",
                digest};
    }

    /// A journal may have come with a checkout, so it is not trusted beyond the project.
    std::vector<Swap> swapsIn(std::string_view text) const {
        QDir project = folder_;
        while (!project.exists("Assets") && project.cdUp()) {
        }
        if (!project.exists("Assets")) project = folder_;
        const json::Document document = json::parse(text);
        std::vector<Swap> swaps;
        for (const json::Value& line : json::Value(document).elements(kMaxCount, "files")) {
            const std::vector<json::Value> parts = line.tuple(2, "[file, digest]");
            const QString file = QString::fromUtf8(parts[0].string());
            if (project.relativeFilePath(folder_.filePath(file)).startsWith("../"))
                line.fail("the file lies outside the game");
            swaps.push_back(swapOf(file, swaps.size(), QString::fromUtf8(parts[1].string()).toLatin1()));
        }
        return swaps;
    }

    QDir folder_;
    QDir place_;
    QLockFile lock_;
};

}  // namespace

void changeAllOrNone(const QDir& folder, const std::vector<FileChange>& changes,
                     const std::function<void()>& renamed) {
    if (changes.empty()) return;
    makeFolder(folder.path());
    Staging staging(folder);
    staging.undo();
    try {
        for (const Swap& swap : staging.stage(changes)) {
            makeFolder(QFileInfo(swap.target).path());
            if (QFileInfo::exists(swap.target)) renameFile(swap.target, swap.saved, swap.target);
            renamed();
            if (!swap.digest.isEmpty()) renameFile(swap.staged, swap.target, swap.target);
            renamed();
        }
    } catch (const FileError& error) {
        staging.undo();
        throw FileError(error.what() + QString(". The game's files are as they were"));
    }
    staging.end();
}

void undoInterruptedChanges(const QDir& folder) {
    if (folder.exists(kStagingFolder) || folder.exists(kStagingFolder + QString(".lock")))
        Staging(folder).undo();
}

}  // namespace sw
