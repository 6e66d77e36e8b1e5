#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>

#include "players/report/pack_diff.h"
#include "support/paint/look.h"
#include "support/paint/thumbnail.h"
#include "window/review/review_dialogs.h"
#include "window/widgets/controls.h"

namespace sw {
namespace {

constexpr QSize kBoardSize{330, 270};

class CompareDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::CompareDialog)

public:
    CompareDialog(QWidget& parent, PackContext& pack, const PackListing& other)
        : QDialog(&parent), theme_(pack.theme().theme) {
        setWindowTitle(tr("Compare"));
        levels_->setAccessibleName(tr("Levels that differ"));
        fields_->setAccessibleName(tr("Differences"));
        fields_->setSelectionMode(QListView::NoSelection);
        remark_->setObjectName("remark");
        auto* grid = new QGridLayout(this);
        grid->setSpacing(10);
        grid->addWidget(levels_, 0, 0, 3, 1);
        for (int side = 0; const QString& caption : {tr("Before: %1").arg(QDir(other.folder).dirName()),
                                                     tr("Now: %1").arg(pack.pack().name())}) {
            boards_.at(side)->setFixedSize(kBoardSize);
            boards_.at(side)->setAlignment(Qt::AlignCenter);
            boards_.at(side)->setStyleSheet("border-radius: 8px; background: " + look::kCanvas.name());
            grid->addWidget(plainLabel(caption, look::kMuted), 0, 1 + side);
            grid->addWidget(boards_.at(side), 1, 1 + side);
            ++side;
        }
        grid->addWidget(fields_, 2, 1, 1, 2);
        grid->addWidget(remark_, 3, 0, 1, 2);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        grid->addWidget(buttons, 3, 2);
        for (QListWidget* list : {levels_, fields_}) list->setFrameShape(QFrame::NoFrame);
        resize(1000, 580);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(levels_, &QListWidget::currentRowChanged, this, &CompareDialog::showLevel);

        PackVersion before = PackVersion::of(other);
        const PackVersion now{pack.pack().manifest(), pack.sources(), pack.analyzer().finder()};
        before.finder.memoryBytes = now.finder.memoryBytes;
        job_.start(
            [this, before, now](const Job& job) {
                job.post(
                    [this, diff = diffOf(before, now, job.budget(), DiffScope::WholePack)] { take(diff); });
            },
            [this](const QString& cause) {
                remark_->setText(tr("The packs could not be compared: %1.").arg(cause));
            });
    }

private:
    void take(PackDiff diff) {
        diff_ = std::move(diff);
        for (const LevelDiff& level : diff_.levels)
            levels_->addItem(level.label + ". " + level.name + " · " +
                             kChangeNames.at(static_cast<std::size_t>(level.change)));
        remark_->setText(
            (diff_.levels.empty()
                 ? tr("No level differs.")
                 : tr("Differences in %1.").arg(look::counted(std::ssize(diff_.levels), look::Unit::Level))) +
            (diff_.perStarter ? " " + wordsFor(diff_.perStarter->first, diff_.perStarter->second) : "") +
            (diff_.errors.empty()
                 ? ""
                 : tr(" Left out as unreadable: %1, the first being ").arg(diff_.errors.size()) +
                       diff_.errors.front()));
        levels_->setCurrentRow(0);
    }

    void showLevel(int row) {
        if (!isIndexOf(row, diff_.levels)) return;
        const LevelDiff& level = diff_.levels[row];
        for (std::size_t side = 0; const std::shared_ptr<const Level>& shown : {level.before, level.after}) {
            QLabel& board = *boards_.at(side++);
            shown ? board.setPixmap(QPixmap::fromImage(
                        thumbnailOf(*shown, *theme_, kBoardSize - QSize(20, 20), devicePixelRatio())))
                  : board.setText(tr("Not in this version"));
        }
        fields_->clear();
        for (const LevelDiff::Field& field : level.fields)
            fields_->addItem(look::sentence(wordsFor(field).toStdString()).chopped(1));
    }

    std::shared_ptr<const Theme> theme_;
    PackDiff diff_;
    QListWidget* levels_ = new QListWidget;
    std::array<QLabel*, 2> boards_{plainLabel({}, look::kMuted), plainLabel({}, look::kMuted)};
    QListWidget* fields_ = new QListWidget;
    QLabel* remark_ = plainLabel(tr("Comparing…"));
    JobSlot job_{Lane::Visible};
};

}  // namespace

void askToCompare(QWidget& parent, ReviewContext& context) {
    const QString folder = askForFolder(
        parent, QObject::tr("Choose another version of the pack, or its own folder for what is unsaved"));
    PackListing other;
    if (!folder.isEmpty() && reportingFailure(parent, QObject::tr("That pack cannot be opened."),
                                              [&] { other = listPack(folder); }))
        CompareDialog(parent, context.pack(), other).exec();
}

}  // namespace sw
