#include "window/app/open_pack.h"

#include <QFileDialog>

#include "exchange/rules/recording.h"
#include "support/files/file_error.h"
#include "support/files/level_file.h"
#include "window/app/merge_questions.h"
#include "window/app/preferences.h"
#include "window/dialogs/export_dialog.h"
#include "window/dialogs/import_dialog.h"
#include "window/dialogs/pack_questions.h"
#include "window/dialogs/update_dialog.h"
#include "window/testers/results.h"
#include "window/testers/share_dialog.h"
#include "window/widgets/controls.h"

namespace sw {

namespace {

QString notSaved() {
    return QObject::tr("The pack could not be saved. Your changes are still open.");
}

}  // namespace

OpenPack::OpenPack(QWidget& window, PackContext& context)
    : window_(window),
      context_(context),
      outside_(window, context),
      game_(context),
      exporting_(window, game_) {
    connect(&outside_, &OutsideChanges::noted, this, &OpenPack::noted);
    connect(&recovery_, &Recovery::failureChanged, this, &OpenPack::recoveryFailed);
    replace(std::make_unique<PackDocument>());
}

void OpenPack::load(const QString& path) {
    replace(std::make_unique<PackDocument>(path));
    qInfo().noquote() << "Opened" << path << "with" << pack_->size() << "levels";
}

void OpenPack::replace(std::unique_ptr<PackDocument> pack) {
    // The last pack lives until everything has let go of it.
    std::swap(pack_, pack);
    context_.setPack(*pack_);
    recovery_.follow(*pack_);
    game_.follow();
    noteAsRecent();
    connect(pack_.get(), &PackDocument::saved, this, [this] {
        qInfo().noquote() << "Saved" << pack_->path();
        noteAsRecent();
        emit noted(tr("Saved %1").arg(QDir::toNativeSeparators(pack_->path())));
        if (pack_->manifest().exporting.runsOnSave) exporting_.start();
    });
}

void OpenPack::noteAsRecent() const {
    if (pack_->canSaveInPlace()) noteRecentFile(pack_->path());
}

bool OpenPack::startNew() {
    if (!mayLeave()) return false;
    replace(std::make_unique<PackDocument>());
    return true;
}

void OpenPack::open(const QString& path) {
    if (addResultsAmong(window_, context_, {path}).empty()) return;
    if (!path.isEmpty() && !isOurs(path)) return import({path});
    if (!path.isEmpty() && offerToFinishMerge(window_, path) && mayLeave())
        reportingFailure(window_, tr("This cannot be opened."), [&] {
            load(path);
            if (pack_->canSaveInPlace()) rememberFolderOf(pack_->path());
            if (const std::optional<int> level = pack_->indexOf(lastLevelIn(pack_->path())))
                context_.choose(*level);
        });
}

void OpenPack::chooseFile() {
    open(askForFile(window_, tr("Open a level or a pack.json"),
                    tr("Levels and packs (*.json);;All files (*)")));
}

void OpenPack::chooseFolder() {
    open(askForFolder(window_, tr("Open a pack or a folder of levels")));
}

void OpenPack::import(const QStringList& paths) {
    if (paths.empty()) return;
    // A recording is first of all about the rules of the pack that is open.
    const bool isOwnPack = pack_->size() > 0 && pack_->path() != kSamplePackPath;
    if (isOwnPack && std::ranges::all_of(paths, isRecording) && !askAboutGame(window_, game_, paths)) return;
    askToImport(window_, game_, paths, [this] {
        if (pack_->path() == kSamplePackPath && !pack_->isModified()) startNew();
    });
}

void OpenPack::exportToGame() {
    handInTyping();
    askToExport(window_, game_);
}

void OpenPack::getChangesFromGame() {
    handInTyping();
    askToUpdate(window_, game_);
}

void OpenPack::askQuestions() {
    handInTyping();
    if (pack_->size() > 0) askAboutGame(window_, game_);
}

void OpenPack::share() {
    handInTyping();
    askToShare(window_, context_);
}

void OpenPack::addLevels(const QStringList& paths) {
    if (!std::ranges::all_of(paths, isOurs)) return import(paths);
    reportingFailure(window_, tr("No level was added."), [&] {
        std::vector<Level> levels;
        for (const QString& path : paths) {
            const PackListing listing = listPack(path);
            for (const std::string& file : listing.manifest.levels) {
                Level& level = levels.emplace_back(loadLevel(listing.pathOf(file)));
                infoOf(level).name = displayNameOf(level, listing.pathOf(file)).toStdString();
            }
        }
        context_.add(tr("Add levels"), std::move(levels));
    });
}

void OpenPack::handInTyping() {
    QWidget* field = window_.focusWidget();
    if (!field) return;
    const QPointer<QWidget> alive(field);
    field->clearFocus();
    if (alive && alive->isVisible()) alive->setFocus();
}

bool OpenPack::save() {
    handInTyping();
    if (!pack_->canSaveInPlace()) return saveAs();
    return outside_.settleBeforeSave() && reportingFailure(window_, notSaved(), [this] { pack_->save(); });
}

bool OpenPack::saveAs() {
    handInTyping();
    const QString folder =
        QFileDialog::getSaveFileName(&window_, tr("Save the pack as a new folder"), lastFolder(), {}, nullptr,
                                     QFileDialog::DontConfirmOverwrite);
    return !folder.isEmpty() &&
           reportingFailure(window_, notSaved(), [&] { pack_->saveInto(rememberFolderOf(folder)); });
}

bool OpenPack::mayLeave() {
    handInTyping();
    const int answer =
        !pack_->isModified()
            ? QMessageBox::Discard
            : askPlainly(window_, tr("“%1” has changes that are not saved.").arg(pack_->name()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !save())) return false;
    if (pack_->canSaveInPlace() && context_.current())
        noteLastLevel(pack_->path(), pack_->fileOf(*context_.current()));
    return exporting_.finish();
}

bool OpenPack::offerRecovery() {
    enum Answer { Restore, Discard };
    for (RecoveredWork& recovered : RecoveredWork::find()) {
        const std::optional<int> answer =
            askWhich(window_,
                     tr("Stackwright did not end properly, and kept a copy of the unsaved work on "
                        "%1.\n\nRestoring changes no file until you save.")
                         .arg(recovered.description()),
                     {tr("Restore"), tr("Discard")});
        if (answer == Restore) offerToFinishMerge(window_, recovered.packPath());
        const bool isRestored =
            answer == Restore && reportingFailure(window_, tr("The work could not be restored."),
                                                  [&] { replace(recovered.restore()); });
        // The old copy stays until there is a new one.
        if (isRestored ? recovery_.copyNow() : answer == Discard) recovered.discard();
        if (!isRestored) continue;
        outside_.settleBeforeSave();
        return true;
    }
    return false;
}

}  // namespace sw
