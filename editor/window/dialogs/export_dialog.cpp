#include "window/dialogs/export_dialog.h"

#include <QFileDialog>
#include <QPlainTextEdit>

#include "exchange/mapping/game_palette.h"
#include "exchange/mapping/profile_format.h"
#include "support/files/text_file.h"
#include "window/dialogs/background_export.h"
#include "window/dialogs/conflict_view.h"
#include "window/widgets/controls.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/property_editor.h"

namespace sw {

namespace {

/// A level's changes get a line each, since a wrapped line loses its indent.
QStringList linesOf(const QString& detail) {
    const QString indent(8, ' ');
    const qsizetype leadEnd = detail.indexOf("”: ");
    if (leadEnd < 0 || !detail.contains("→")) return {indent + detail};
    QStringList lines{indent + detail.first(leadEnd + 1)};
    for (const QString& change : detail.sliced(leadEnd + 3).chopped(detail.endsWith('.') ? 1 : 0).split("; "))
        lines << indent + "    " + change;
    return lines;
}

class ExportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::ExportDialog)

public:
    ExportDialog(QWidget& parent, GameLink& game)
        : FormDialog(parent, tr("Export to the Game"), tr("Export")),
          game_(game),
          pack_(game.pack()),
          settings_(game.settings()),
          profile_(settings_.profile),
          conflicts_(new ConflictView(*pack_.theme().theme)) {
        auto* form = new PropertyEditor([this](PropertyList& properties) { describe(properties); });
        listing_->setObjectName("changes");
        listing_->setReadOnly(true);
        listing_->setFrameShape(QFrame::NoFrame);
        listing_->setMinimumSize(760, 360);
        addPart(form);
        addPart(conflicts_);
        addPart(listing_);
        connect(conflicts_, &ConflictView::chosen, this, &ExportDialog::start);
        connect(form, &PropertyEditor::answered, this, &ExportDialog::start);
        start();
    }

    void apply() {
        PackManifest manifest = pack_.pack().manifest();
        manifest.exporting = settings_;
        // So that it holds in every checkout of the game.
        if (pack_.pack().canSaveInPlace())
            manifest.exporting.folder = QDir(pack_.pack().listing().folder)
                                            .relativeFilePath(plan_.folder.absolutePath())
                                            .toStdString();
        pack_.pack().edit(tr("Change the export"), std::move(manifest));
        if (!reportingFailure(*parentWidget(), tr("The export failed."), [this] { plan_.carryOut(); }))
            return;
        game_.noteExport(outcome_);
        emit pack_.noted(summaryOf(plan_));
    }

private:
    void describe(PropertyList& properties) {
        constexpr int kThroughProfile = 2;
        if (int kind = settings_.profile.empty() ? static_cast<int>(settings_.target) : kThroughProfile;
            properties.choice({tr("As")}, kind,
                              {tr("Unity assets, with their scripts"), tr("JSON for JsonUtility"),
                               tr("The game's own files, through a profile")})) {
            if (kind == kThroughProfile && profile_.empty()) askForProfile();
            if (kind != kThroughProfile) settings_.target = static_cast<ExportTarget>(kind);
            settings_.profile = kind == kThroughProfile ? profile_ : "";
        }
        properties.text({tr("Folder")}, settings_.folder);
        if (properties.button({""}, tr("Choose the folder…"))) {
            const QString folder = askForFolder(*this, tr("Export into"));
            if (!folder.isEmpty()) settings_.folder = folder.toStdString();
        }
        if (!settings_.profile.empty() && hasPlan_) describePalette(properties);
        properties.flag({tr("On every save")}, settings_.runsOnSave);
        properties.flag({tr("Despite errors"), tr("This time only")}, isForced_);
    }

    void describePalette(PropertyList& properties) {
        Profile profile = readProfile(settings_.profile);
        QStringList choices{tr("Leave the game's colors alone"), tr("Choose the game's file of colors…")};
        if (profile.palette) choices << QFileInfo(QString::fromStdString(profile.palette->file)).fileName();
        int chosen = profile.palette ? 2 : 0;
        if (!properties.choice({tr("Palette"), tr("The theme's colors go into that file")}, chosen, choices))
            return;
        if (chosen == 0) profile.palette.reset();
        const QString path = chosen != 1 ? QString()
                                         : QFileDialog::getOpenFileName(
                                               this, tr("Choose the game's palette"), plan_.folder.path(),
                                               tr("Assets and JSON (*.asset *.prefab *.json)"));
        if (!path.isEmpty())
            reportingFailure(*this, tr("That is not a palette."),
                             [&] { profile.palette = findPalette(plan_.folder, path, profile); });
        settings_.profile = profile_ = inlineTextOf(profile);
    }

    void askForProfile() {
        const QString path = askForFile(*this, tr("Load a profile"), tr("Mapping profile (*.json)"));
        if (!path.isEmpty())
            reportingFailure(*this, tr("The profile cannot be read."),
                             [&] { profile_ = inlineTextOf(readFileWith(readProfile, path)); });
    }

    void start() {
        setReady(false);
        listing_->setPlainText(tr("Checking the levels…"));
        if (!settings_.folder.empty() && !pack_.pack().canSaveInPlace())
            settings_.folder = QDir(QString::fromStdString(settings_.folder)).absolutePath().toStdString();
        job_.start(
            [this, isThroughProfile = !settings_.profile.empty(),
             planner = game_.exportPlanner(settings_, conflicts_->choices())](const Job& job) {
                job.post([this, isThroughProfile, outcome = planner(job.budget())] {
                    outcome_ = outcome;
                    hasPlan_ |= isThroughProfile && outcome.failure.isEmpty();
                    findChild<PropertyEditor*>()->refresh();
                    showPlan();
                });
            },
            [this](const QString& cause) {
                listing_->setPlainText(tr("The levels could not be checked: %1.").arg(cause));
            });
    }

    void showPlan() {
        // The conflicts take the listing's room, so that the buttons stay on a small screen.
        listing_->setMinimumHeight(plan_.conflicts.empty() ? 360 : 90);
        conflicts_->showConflicts(plan_.conflicts);
        const bool asks =
            std::ranges::count_if(plan_.conflicts, [](const SyncConflict& each) { return !each.choice; }) > 0;
        QStringList lines = asks ? QStringList() : plan_.refusals + plan_.notes;
        lines << (!outcome_.failure.isEmpty() ? outcome_.failure
                  : asks                      ? tr("Nothing is written until each conflict has a choice.")
                  : plan_.isBlocked           ? tr("Nothing can be written.")
                  : plan_.changes.empty()
                      ? tr("The game's files are up to date.")
                      : tr("This would change %1:")
                            .arg(look::counted(std::ssize(plan_.changes), look::Unit::File)));
        for (const ExportPlan::Change& change : plan_.changes) {
            lines << "    " + change.file +
                         (!change.bytes    ? tr("  (removed)")
                          : change.isNew() ? tr("  (new)")
                                           : "");
            for (const QString& detail : change.details) lines << linesOf(detail);
        }
        listing_->setPlainText(lines.join('\n'));
        setReady(outcome_.failure.isEmpty() && !plan_.isBlocked && (plan_.refusals.empty() || isForced_));
    }

    GameLink& game_;
    PackContext& pack_;
    ExportSettings settings_;
    std::string profile_;
    bool isForced_ = false;
    /// Whether the profile and the folder have been found to work.
    bool hasPlan_ = false;
    Planned<SyncPlan> outcome_;
    const SyncPlan& plan_ = outcome_.plan;
    ConflictView* conflicts_;
    QPlainTextEdit* listing_ = new QPlainTextEdit;
    JobSlot job_{Lane::Visible};
};

}  // namespace

void askToExport(QWidget& parent, GameLink& game) {
    ExportDialog dialog(parent, game);
    if (dialog.exec() == QDialog::Accepted) dialog.apply();
}

}  // namespace sw
