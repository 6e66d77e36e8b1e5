#include "pack/document/git_conflict.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include "json/conflict_markers.h"
#include "support/files/text_file.h"

namespace sw {
namespace {

enum Stage { Unmarked, Ancestor, First, Second };

/// The file as each side would have it.
struct MarkedText {
    std::map<Stage, QByteArray> texts;
    std::map<Stage, QString> labels;
    /// Only git's styles diff3 and zdiff3 give it.
    bool hasAncestor = true;
};

MarkedText splitAtMarkers(const QByteArray& bytes) {
    MarkedText split;
    Stage stage = Unmarked;
    for (const QByteArray& line : bytes.split('\n')) {
        const QString label = QString::fromUtf8(line.mid(line.indexOf(' ') + 1)).trimmed();
        if (line.startsWith("<<<<<<< ")) {
            stage = First;
            split.labels[First] = label;
        } else if (line.startsWith("|||||||")) {
            stage = Ancestor;
        } else if (line.startsWith("=======")) {
            split.hasAncestor &= stage == Ancestor;
            stage = Second;
        } else if (line.startsWith(">>>>>>> ")) {
            stage = Unmarked;
            split.labels[Second] = label;
        } else {
            for (const Stage each : {Ancestor, First, Second}) {
                if (stage == Unmarked || stage == each) split.texts[each] += line + '\n';
            }
        }
    }
    return split;
}

std::optional<PackManifest> manifestIn(const QByteArray& text) try {
    return readManifest(text.toStdString());
} catch (const FormatError&) {
    return std::nullopt;
}

/// Git keeps all three until the merge is finished.
std::optional<PackManifest> manifestInGit(const QFileInfo& file, Stage stage) {
    constexpr int kMostMilliseconds = 5000;
    // By its full path, since Windows would look in the pack's folder first.
    const QString program = QStandardPaths::findExecutable("git");
    if (program.isEmpty()) return std::nullopt;
    QProcess git;
    git.start(program, {"-C", file.absolutePath(), "-c", "core.fsmonitor=false", "cat-file", "blob",
                        QString(":%1:./%2").arg(stage).arg(file.fileName())});
    return git.waitForFinished(kMostMilliseconds) ? manifestIn(git.readAllStandardOutput()) : std::nullopt;
}

}  // namespace

bool hasConflictMarkers(const QString& path) try {
    refuseConflictMarkers(readTextFile(path));
    return false;
} catch (const FormatError&) {
    return true;
} catch (const FileError&) {
    return false;
}

ConflictedPack readConflictedPack(const QString& manifestPath) {
    const QFileInfo file(manifestPath);
    MarkedText split = splitAtMarkers(QByteArray::fromStdString(readTextFile(manifestPath)));
    // The file comes before git's copies, since some of it may have been mended by hand.
    std::optional<PackManifest> first = manifestIn(split.texts[First]);
    std::optional<PackManifest> second = manifestIn(split.texts[Second]);
    std::optional<PackManifest> base = split.hasAncestor ? manifestIn(split.texts[Ancestor]) : std::nullopt;
    if (!first || !second || split.labels.size() < 2) {
        // What git took from one side may not fit the other's lines, as when a chapter's first level is gone.
        first = manifestInGit(file, First);
        second = manifestInGit(file, Second);
        base.reset();
    }
    if (!first || !second)
        throw FileError(
            manifestPath,
            QObject::tr("its two sides cannot be read apart. Finish the merge in a text editor."));
    if (!base) base = manifestInGit(file, Ancestor);
    return {
        {std::move(base), std::move(*first), std::move(*second)}, split.labels[First], split.labels[Second]};
}

}  // namespace sw
