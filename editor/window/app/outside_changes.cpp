#include "window/app/outside_changes.h"

#include <QApplication>
#include <QFileInfo>

#include "support/files/file_error.h"
#include "window/app/merge_questions.h"
#include "window/widgets/controls.h"

namespace sw {

namespace {

constexpr int kRetryMilliseconds = 300;
enum Answer { Reload, Keep };

std::optional<int> askWhose(QWidget& window, const QString& what) {
    return askWhich(
        window,
        QObject::tr(
            "%1\n\nA reload can be undone. If you keep yours, the next save replaces what is on disk.")
            .arg(what),
        {QObject::tr("Reload"), QObject::tr("Keep Mine")});
}

/// A file that is gone holds nothing to choose. The work stays unsaved, and a save writes it again.
bool isContested(const auto& document) {
    return document.isModified() && QFileInfo::exists(document.path()) && document.hasChangedOnDisk();
}

}  // namespace

OutsideChanges::OutsideChanges(QWidget& window, PackContext& pack) : window_(window), pack_(pack) {
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &OutsideChanges::takeTouched);
    connect(&pack, &PackContext::relisted, this, &OutsideChanges::watch);
    connect(&pack, &PackContext::themeChanged, this, [this] {
        if (std::exchange(assets_, assetPaths()) != assetPaths()) watch();
    });
    connect(&watch_, &FileWatch::touched, this, [this](const QStringList& paths) {
        for (const QString& path : paths) touched_ << path;
        takeTouched();
    });
}

void OutsideChanges::watch() {
    const PackDocument& pack = pack_.pack();
    QStringList paths = assetPaths();
    if (!pack.path().isEmpty() && !pack.path().startsWith(kSamplePackPath)) {
        paths << pack.listing().folder << pack.listing().manifestPath()
              << pack.listing().pathOf(kPlayersFolder);
        if (pack.theme()) paths << pack.theme()->path();
        for (int level = 0; level < pack.size(); ++level) paths << pack.pathOf(level);
    }
    watch_.setPaths(paths);
}

void OutsideChanges::takeTouched() {
    // A dialog or a drag is about the pack as it was.
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
        QApplication::mouseButtons()) {
        retry_.start(kRetryMilliseconds);
        return;
    }
    const QSet<QString> paths = std::exchange(touched_, {});
    const PackListing& listing = pack_.pack().listing();
    // Other files that come and go in a pack's folder must not bring back a question that was put off.
    const bool isListingTouched = paths.contains(listing.manifestPath()) ||
                                  paths.contains(listing.pathOf(kPlayersFolder)) ||
                                  (listing.form != PackListing::Form::Pack && paths.contains(listing.folder));
    const bool isSettled = !isListingTouched || settleListing();
    if (ThemeDocument* theme = pack_.pack().theme()) {
        if (paths.contains(theme->path())) settleTheme(*theme);
        if (std::ranges::any_of(assetPaths(), [&](const QString& path) { return paths.contains(path); }))
            theme->reloadAssets();
    }
    std::vector<int> levels = pack_.allLevels();
    std::erase_if(levels, [&](int level) { return !paths.contains(pack_.pack().pathOf(level)); });
    settleLevels(levels, isSettled);
}

bool OutsideChanges::settleBeforeSave() {
    watch_.forget(pack_.pack().listing().manifestPath());
    return settleListing() &&
           std::ranges::all_of(pack_.pack().modifiedThemes(),
                               [this](const auto& theme) { return settleTheme(*theme.second); }) &&
           settleLevels(pack_.pack().modifiedLevels());
}

QStringList OutsideChanges::assetPaths() const {
    const ThemeDocument* theme = pack_.pack().theme();
    return theme ? assetPathsOf(*theme->contents().theme, theme->path()) : QStringList();
}

bool OutsideChanges::settleTheme(ThemeDocument& theme) {
    if (theme.isModified() ? !isContested(theme) : !theme.hasChangedOnDisk()) return true;
    const std::optional<int> answer =
        theme.isModified() ? askWhose(window_, tr("The theme “%1” changed on disk, and here too.")
                                                   .arg(QString::fromStdString(theme.contents().theme->name)))
                           : Reload;
    if (answer) answer == Reload ? theme.reload() : theme.overrideDisk();
    if (answer == Reload) emit noted(tr("The theme was reloaded from disk."));
    return answer.has_value();
}

bool OutsideChanges::settleListing() {
    PackDocument& pack = pack_.pack();
    if (pack.checkForLostManifest()) {
        emit noted(tr("pack.json is gone from the disk. Saving writes it again."));
        return true;
    }
    offerToFinishMerge(window_, pack.path());
    try {
        const std::optional<PackListing> onDisk = pack.listingChangedOnDisk();
        if (!onDisk) return true;
        const std::optional<PackManifest> merged = askToMerge(window_, pack, *onDisk);
        if (!merged) return false;
        pack_.keepingChoice([&] { pack.takeMerged(*onDisk, *merged); });
        // Nobody has watched the files that are back in the pack.
        std::vector<int> opened = pack_.allLevels();
        std::erase_if(opened, [&](int level) { return !pack.openedLevel(level); });
        settleLevels(opened, false);
        if (pack.theme() && !pack.theme()->isModified()) settleTheme(*pack.theme());
        emit noted(pack.hasNewManifest() ? tr("pack.json changed on disk, and was merged with your changes.")
                                         : tr("The pack was reloaded from disk."));
        // The disk may have changed again while a question was open.
        return settleListing();
    } catch (const FileError& error) {
        // A save refuses to replace a file that cannot be read, and says so itself.
        emit noted(error.what());
        return true;
    }
}

bool OutsideChanges::settleLevels(const std::vector<int>& levels, bool mayAsk) {
    std::vector<LevelDocument*> contested;
    QStringList names;
    int reloaded = 0;
    for (const int level : levels) {
        LevelDocument* document = pack_.pack().openedLevel(level);
        if (!document) {
            pack_.noteChange(level);
        } else if (isContested(*document)) {
            contested.push_back(document);
            names << document->name();
        } else if (!document->isModified() && document->hasChangedOnDisk()) {
            document->reload();
            ++reloaded;
        }
    }
    if (reloaded > 0)
        emit noted(tr("Reloaded %1 from disk.").arg(look::counted(reloaded, look::Unit::Level)));
    if (contested.empty() || !mayAsk) return contested.empty();
    const std::optional<int> answer =
        askWhose(window_, tr("%1 changed on disk, and here too.").arg(someOf(names)));
    for (LevelDocument* document : contested) {
        if (answer) answer == Reload ? document->reload() : document->overrideDisk();
    }
    return answer.has_value();
}

}  // namespace sw
