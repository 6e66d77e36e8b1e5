#include "window/dialogs/update_dialog.h"

#include <QPlainTextEdit>

#include "window/dialogs/conflict_view.h"
#include "window/widgets/controls.h"
#include "window/widgets/form_dialog.h"

namespace sw {

namespace {

class UpdateDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::UpdateDialog)

public:
    UpdateDialog(QWidget& parent, GameLink& game, ExportSettings settings)
        : FormDialog(parent, tr("Get Changes from the Game"), tr("Get Changes")),
          game_(game),
          settings_(std::move(settings)),
          conflicts_(new ConflictView(*game.pack().theme().theme)) {
        addNote(
            QDir::toNativeSeparators(QDir::cleanPath(game.pack().pack().listing().pathOf(settings_.folder))));
        listing_->setObjectName("changes");
        listing_->setReadOnly(true);
        listing_->setFrameShape(QFrame::NoFrame);
        listing_->setMinimumSize(760, 360);
        addPart(conflicts_);
        addPart(listing_);
        connect(conflicts_, &ConflictView::chosen, this, &UpdateDialog::start);
        start();
    }

    void apply() {
        PackContext& pack = game_.pack();
        const std::vector<PackUpdate::Change> changes = update_.changes;
        pack.keepingChoice([&] {
            game_.takeIn(tr("Get changes from the game"), update_.manifest, update_.levels, update_.record);
        });
        std::vector<int> levels;
        for (const PackUpdate::Change& change : changes) {
            if (const std::optional<int> index = pack.pack().indexOf(change.file)) levels.push_back(*index);
        }
        if (!levels.empty()) pack.choose(std::ranges::min(levels), levels);
        emit pack.noted(changes.empty() ? tr("The pack's versions stand.")
                                        : tr("Got the game's changes. Ctrl+Z takes them back."));
    }

private:
    void start() {
        setReady(false);
        listing_->setPlainText(tr("Reading the game…"));
        job_.start(
            [this, planner = game_.updatePlanner(settings_, conflicts_->choices())](const Job& job) {
                job.post([this, outcome = planner(job.budget())] { showUpdate(outcome); });
            },
            [this](const QString& cause) {
                listing_->setPlainText(tr("The game could not be read: %1.").arg(cause));
            });
    }

    void showUpdate(const Planned<PackUpdate>& outcome) {
        update_ = outcome.plan;
        listing_->setMinimumHeight(update_.conflicts.empty() ? 360 : 90);
        conflicts_->showConflicts(update_.conflicts);
        const auto open =
            std::ranges::count_if(update_.conflicts, [](const SyncConflict& each) { return !each.choice; });
        QStringList lines = update_.sentences + update_.errors;
        if (open > 0)
            lines << tr("A conflict without a choice stays as the pack has it, and is asked about again.");
        if (lines.empty())
            lines << (!outcome.failure.isEmpty() ? outcome.failure
                      : update_.conflicts.empty()
                          ? tr("The pack has all of the game's changes.")
                          : tr("The pack stays as it is, and the next export writes its versions."));
        listing_->setPlainText(lines.join('\n'));
        setReady(!update_.changes.empty() || open < std::ssize(update_.conflicts));
    }

    GameLink& game_;
    ExportSettings settings_;
    PackUpdate update_;
    ConflictView* conflicts_;
    QPlainTextEdit* listing_ = new QPlainTextEdit;
    JobSlot job_{Lane::Visible};
};

}  // namespace

void askToUpdate(QWidget& parent, GameLink& game) {
    ExportSettings settings = game.settings();
    if (settings.folder.empty())
        settings.folder = askForFolder(parent, QObject::tr("Choose the game's folder")).toStdString();
    if (settings.folder.empty()) return;
    UpdateDialog dialog(parent, game, settings);
    if (dialog.exec() == QDialog::Accepted) dialog.apply();
}

QWidget* newGameNotice(GameLink& game) {
    auto* button = new QPushButton;
    button->setObjectName("game notice");
    button->setFocusPolicy(Qt::TabFocus);
    button->hide();
    QObject::connect(&game, &GameLink::counted, button, [button](int changes, int conflicts) {
        button->setText(conflicts > 0 ? QObject::tr("The game and the pack are in conflict. Compare…")
                                      : QObject::tr("The game has changed. Get Changes…"));
        button->setVisible(changes + conflicts > 0);
    });
    QObject::connect(button, &QPushButton::clicked, &game,
                     [button, &game] { askToUpdate(*button->window(), game); });
    return button;
}

}  // namespace sw
