#include "window/dialogs/generator_dialog.h"

#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include "base/limits.h"
#include "pack/document/level_names.h"
#include "support/paint/thumbnail.h"
#include "window/dialogs/gallery.h"
#include "window/widgets/controls.h"
#include "window/widgets/property_editor.h"

namespace sw {

OrderForm::OrderForm(GameEditors games, const Level* open) {
    for (const GameEditor* game : games) {
        const std::shared_ptr<RecipeForm> form = game->newRecipeForm();
        if (open && game == games[open->index()])
            chosen_ = static_cast<int>(names_.size()) + form->follow(*open);
        names_ << form->kinds();
        for (int kind = 0; kind < form->kinds().size(); ++kind) kinds_.emplace_back(form, kind);
    }
}

void OrderForm::describe(PropertyList& properties) {
    properties.choice({tr("Kind")}, chosen_, names_);
    properties.count({tr("Levels"), tr("How many to make")}, count_, 1, kMaxPackLevels);
    properties.count({tr("Seed"), tr("The same seed gives the same levels")}, seed_, 0, kMaxCount);
    properties.count(
        {tr("Losers get, %"),
         tr("How far lost games are to get. At 15 a level is an early wall; at 40 losers come close")},
        progress_, 0, 99, tr("Any"));
    properties.heading({tr("Board")});
    const auto& [form, kind] = kinds_[chosen_];
    form->describe(properties, kind);
}

GeneratorOrder OrderForm::order() const {
    const auto& [form, kind] = kinds_[chosen_];
    return {.recipe = form->recipe(kind),
            .count = count_,
            .seed = static_cast<std::uint64_t>(seed_),
            .lossProgress = progress_ > 0 ? std::optional(progress_ / 100.0) : std::nullopt};
}

GeneratorDialog::GeneratorDialog(QWidget& parent, PackContext& pack, GameEditors games)
    : QDialog(&parent),
      pack_(pack),
      order_(games, pack.context().level().get()),
      form_(new PropertyEditor([this](PropertyList& properties) { order_.describe(properties); })),
      gallery_(newGallery(tr("Candidates"))),
      progress_(new QProgressBar),
      remark_(plainLabel(tr("Set what you want, and press Generate."), look::kMuted)),
      run_(new QPushButton(tr("Generate"))),
      add_(new QPushButton) {
    setWindowTitle(tr("Generate Levels"));
    resize(930, 640);
    auto* scroll = new QScrollArea;
    scroll->setWidget(form_);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFixedWidth(272);
    form_->layout()->setAlignment(Qt::AlignTop);
    form_->layout()->setContentsMargins(0, 0, 6, 0);
    remark_->setObjectName("remark");
    add_->setObjectName("add");
    progress_->setFormat(tr("%v of %m"));
    progress_->hide();
    run_->setDefault(true);
    auto* cancel = new QPushButton(tr("Cancel"));

    auto* left = new QVBoxLayout;
    left->addWidget(scroll, 1);
    left->addWidget(run_);
    auto* foot = new QHBoxLayout;
    foot->addWidget(progress_, 1);
    foot->addWidget(remark_, 2);
    foot->addWidget(cancel);
    foot->addWidget(add_);
    auto* right = new QVBoxLayout;
    right->addWidget(gallery_, 1);
    right->addLayout(foot);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(12);
    row->addLayout(left);
    row->addLayout(right, 1);

    connect(run_, &QPushButton::clicked, this, [this] { isRunning_ ? finish(tr("Stopped.")) : start(); });
    connect(form_, &PropertyEditor::answered, this, [this] { isSpent_ = false; });
    connect(gallery_, &QListWidget::itemSelectionChanged, this, &GeneratorDialog::countChosen);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(add_, &QPushButton::clicked, this, &QDialog::accept);
    countChosen();
}

void GeneratorDialog::start() {
    run_->setFocus();
    if (std::exchange(isSpent_, true)) order_.takeNextSeed();
    form_->refresh();
    gallery_->clear();
    levels_.clear();
    isRunning_ = true;
    run_->setText(tr("Stop"));
    remark_->clear();
    GeneratorOrder order = order_.order();
    order.taken = pack_.analyzer().forms();
    aimAtAudience(order.recipe, order.audience = pack_.current()
                                                     ? pack_.context().placeInPack().audience
                                                     : Audience{pack_.pack().manifest().calibration});
    progress_->setRange(0, order.count);
    progress_->setValue(0);
    progress_->show();
    job_.start(
        [this, order](const Job& job) {
            const auto shortfall = generateLevels(
                order, job.budget(), [&](const Attempt& made) { job.post([this, made] { take(made); }); });
            job.post([this, shortfall] {
                finish(shortfall ? look::sentence(*shortfall) : tr("Click a level to leave it out."));
            });
        },
        [this](const QString& cause) { finish(tr("It stopped: %1.").arg(cause)); });
}

void GeneratorDialog::take(const Attempt& made) {
    const Level& level = levels_.emplace_back(*made.level);
    QString caption = (infoOf(level).optimalMoves ? "" : "≤ ") + look::counted(*made.moves, look::Unit::Move);
    if (made.winRate) caption += " · " + look::winRate(*made.winRate);
    const QPixmap picture =
        QPixmap::fromImage(thumbnailOf(level, *pack_.theme().theme, kGalleryPicture, devicePixelRatio()));
    auto* item = new QListWidgetItem(picture, caption, gallery_);
    if (made.winRate) item->setToolTip(tr("Its predicted win rate is %1").arg(look::winRate(*made.winRate)));
    item->setSelected(true);
    progress_->setValue(gallery_->count());
}

void GeneratorDialog::finish(const QString& remark) {
    job_.cancel();
    isRunning_ = false;
    run_->setText(tr("Generate"));
    progress_->hide();
    remark_->setText(remark);
}

void GeneratorDialog::countChosen() {
    qsizetype chosen = 0;
    for (const QItemSelectionRange& range : gallery_->selectionModel()->selection()) chosen += range.height();
    add_->setText(chosen == 0 ? tr("Add to the pack")
                              : tr("Add %1").arg(look::counted(chosen, look::Unit::Level)));
    add_->setEnabled(chosen > 0);
}

std::vector<Level> GeneratorDialog::chosenLevels() const {
    std::vector<Level> chosen;
    for (int row = 0; row < gallery_->count(); ++row) {
        if (gallery_->item(row)->isSelected()) chosen.push_back(levels_[row]);
    }
    return named(std::move(chosen), pack_.names());
}

}  // namespace sw
