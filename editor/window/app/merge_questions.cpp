#include "window/app/merge_questions.h"

#include <QFileInfo>

#include "pack/document/git_conflict.h"
#include "pack/document/pack_merge.h"
#include "support/files/manifest_file.h"
#include "window/widgets/controls.h"

namespace sw {
namespace {

/// How a question speaks of one side, and the button that takes it.
struct SideWords {
    QString name;
    QString button;
};

std::optional<PackManifest> mergeAsking(QWidget& window, const Versions<PackManifest>& packs,
                                        const LevelNamer& nameOf, const SideWords& mine,
                                        const SideWords& theirs) {
    bool isPutOff = false;
    const auto ask = [&](const Conflict& conflict) {
        if (isPutOff) return Side::Mine;
        QString text = QObject::tr("Both sides changed %1.\n\n").arg(conflict.subject);
        text += conflict.mine.isEmpty()
                    ? QObject::tr("Which is to stay: %1, or %2?").arg(mine.name, theirs.name)
                    : QObject::tr("In %1: %2\nIn %3: %4")
                          .arg(mine.name, conflict.mine, theirs.name, conflict.theirs);
        const std::optional<int> answer =
            askWhich(window, text + QObject::tr("\n\nAll other changes of both sides are kept."),
                     {mine.button, theirs.button});
        isPutOff = !answer;
        return answer == 1 ? Side::Theirs : Side::Mine;
    };
    PackManifest merged = mergePacks(packs, ask, nameOf);
    return isPutOff ? std::nullopt : std::optional(std::move(merged));
}

/// Asks about unsaved work that their side no longer has a place for. To keep it, the merge is told that my
/// side has added it. False if the user puts that off.
bool askAboutUnsavedWork(QWidget& window, PackDocument& pack, Versions<PackManifest>& packs) {
    if (!packs.base) return true;
    const std::set<std::string> before(packs.base->levels.begin(), packs.base->levels.end());
    const std::set<std::string> theirs(packs.theirs.levels.begin(), packs.theirs.levels.end());
    QStringList names;
    std::set<std::string> kept;
    for (const int level : pack.modifiedLevels()) {
        const std::string& file = pack.fileOf(level);
        if (!before.contains(file) || theirs.contains(file)) continue;
        names << pack.level(level).name();
        kept.insert(file);
        const auto variant = packs.mine.variants.find(file);
        if (variant != packs.mine.variants.end() && !theirs.contains(variant->second.parent))
            kept.insert(variant->second.parent);
    }
    if (names.empty()) return true;
    const std::optional<int> answer = askWhich(
        window,
        QObject::tr("You have unsaved changes to %1, which pack.json on disk no longer lists. Someone "
                    "may have deleted it, or this is another branch.")
            .arg(someOf(names)),
        {QObject::tr("Keep in the Pack"), QObject::tr("Discard My Changes")});
    if (answer == 0) std::erase_if(packs.base->levels, [&](const auto& file) { return kept.contains(file); });
    if (answer == 0)
        std::erase_if(packs.base->variants, [&](const auto& each) { return kept.contains(each.first); });
    return answer.has_value();
}

}  // namespace

QString someOf(const QStringList& names) {
    constexpr int kMostNamed = 5;
    return "“" + names.mid(0, kMostNamed).join("”, “") + "”" +
           (names.size() > kMostNamed ? QObject::tr(" and %1 more").arg(names.size() - kMostNamed) : "");
}

std::optional<PackManifest> askToMerge(QWidget& window, PackDocument& pack, const PackListing& onDisk) {
    Versions<PackManifest> packs{pack.agreedManifest(), pack.manifest(), onDisk.manifest};
    if (!askAboutUnsavedWork(window, pack, packs)) return std::nullopt;
    if (const PackManifest* agreed = packs.agreed()) return *agreed;
    const auto nameOf = [&](const std::string& file) {
        const std::optional<int> level = pack.indexOf(file);
        return level ? pack.level(*level).name() : LevelDocument(onDisk.pathOf(file)).name();
    };
    return mergeAsking(window, packs, nameOf, {QObject::tr("your version"), QObject::tr("Keep Mine")},
                       {QObject::tr("the version on disk"), QObject::tr("Take Theirs")});
}

bool offerToFinishMerge(QWidget& window, const QString& path) {
    const QFileInfo file(QFileInfo(path).isDir() ? QDir(path).filePath(kManifestName) : path);
    if (path.isEmpty() || file.fileName() != kManifestName || !hasConflictMarkers(file.filePath()))
        return true;
    if (!askWhich(
            window,
            QObject::tr("%1 has git's conflict markers: two people changed it.\n\nThe studio can merge it, "
                        "with the levels and settings of both, and save the result. You then mark it as "
                        "resolved in git.")
                .arg(QDir::toNativeSeparators(file.filePath())),
            {QObject::tr("Merge")}))
        return false;
    reportingFailure(window, QObject::tr("The pack could not be merged."), [&] {
        const QByteArray digest = digestOfFile(file.filePath());
        const ConflictedPack conflicted = readConflictedPack(file.filePath());
        const PackListing pack{.folder = file.path()};
        const std::optional<PackManifest> merged = mergeAsking(
            window, conflicted.sides,
            [&](const std::string& level) { return LevelDocument(pack.pathOf(level)).name(); },
            {QObject::tr("the first (%1)").arg(conflicted.firstLabel), QObject::tr("Take the First")},
            {QObject::tr("the second (%1)").arg(conflicted.secondLabel), QObject::tr("Take the Second")});
        if (digestOfFile(file.filePath()) != digest)
            throw FileError(file.filePath(), QObject::tr("it has changed again meanwhile"));
        if (merged) saveManifest(file.filePath(), *merged);
    });
    return !hasConflictMarkers(file.filePath());
}

}  // namespace sw
