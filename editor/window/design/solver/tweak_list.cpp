#include "window/design/solver/tweak_list.h"

#include <QCheckBox>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QVBoxLayout>

#include "support/paint/look.h"
#include "support/paint/thumbnail.h"
#include "support/threads/parallel.h"
#include "window/context/level_analysis.h"
#include "window/widgets/controls.h"

namespace sw {
namespace {

constexpr int kCandidates = 3;
constexpr int kUsualTarget = 60;
constexpr double kTuningSeconds = 8;
constexpr QSize kTweakPicture{48, 38};

}  // namespace

TweakList::TweakList(LevelContext& context, const QString& title, std::optional<Step> step)
    : context_(context),
      step_(step),
      target_(new QSpinBox),
      progress_(new QSpinBox),
      asVariant_(new QCheckBox(tr("As a variant"))),
      status_(plainLabel({}, look::kMuted)),
      list_(new QListWidget) {
    list_->setAccessibleName(title);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setWordWrap(true);
    list_->setIconSize(kTweakPicture);
    list_->setMouseTracking(true);
    list_->setCursor(Qt::PointingHandCursor);
    list_->setFont(look::font(12));
    list_->setMinimumHeight(44);
    status_->setFont(look::font(11));
    asVariant_->setToolTip(tr("Leave this level as it is, and add the result for players who have lost it"));

    auto* bar = new QHBoxLayout;
    for (QWidget* part : QList<QWidget*>{newPinsButton(), asVariant_}) bar->addWidget(part);
    bar->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(3);
    QWidget* targets = newTargets();
    column->addWidget(targets);
    column->addLayout(bar);
    column->addWidget(status_);
    column->addWidget(list_, 1);
    targets->setVisible(!step);
    asVariant_->setVisible(!step || step == Step::Easier);

    connect(list_, &QListWidget::itemEntered, this,
            [this](const QListWidgetItem* item) { context_.setSpotlight(found_[list_->row(item)].parts); });
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(list_, signal, this, [this](const QModelIndex& row) { apply(row.row()); });
    connect(&context, &LevelContext::levelChanged, this, &TweakList::follow);
    connect(&context.toolbox(), &Toolbox::changed, this, &TweakList::follow);
    connect(&context, &LevelContext::placeInPackChanged, this, [this] {
        const std::optional<double> target = context_.placeInPack().targetWinRate;
        if (target || followsSlot_) target_->setValue(target ? qRound(100 * *target) : kUsualTarget);
        followsSlot_ = target.has_value();
        follow();
    });
}

QWidget* TweakList::newTargets() {
    target_->setAccessibleName(tr("Target win rate"));
    target_->setRange(1, 99);
    target_->setValue(kUsualTarget);
    progress_->setAccessibleName(tr("Target progress at a loss"));
    progress_->setRange(0, 99);
    progress_->setSpecialValueText(tr("Any"));
    progress_->setToolTip(
        tr("How far lost games are to get. At 15% a level is an early wall; at 40% losers come close"));
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    for (const auto& [label, box] : {std::pair(tr("Wins"), target_), {tr("Losers get"), progress_}}) {
        box->setSingleStep(5);
        box->setSuffix("%");
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &TweakList::follow);
        row->addWidget(new QLabel(label));
        row->addWidget(box);
    }
    row->addStretch();
    return row->parentWidget();
}

QWidget* TweakList::newPinsButton() {
    auto* menu = new QMenu(this);
    for (int index = 0; const QString& name : {tr("Pieces"), tr("Layers of obstacles"),
                                               tr("Dealer and queue"), tr("Goal and move limit")}) {
        const auto aspect = static_cast<Aspect>(index++);
        QAction* action = menu->addAction(name, this, [this, aspect] {
            Pins pins = context_.toolbox().pins();
            if (pins.aspects.erase(aspect) == 0) pins.aspects.insert(aspect);
            context_.toolbox().setPins(std::move(pins));
        });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [=, this] { action->setChecked(!context_.toolbox().pins().aspects.contains(aspect)); });
    }
    menu->addSeparator();
    QAction* pin =
        menu->addAction(tr("Pin or unpin the selection"), &context_.toolbox(), &Toolbox::togglePins);
    connect(menu, &QMenu::aboutToShow, pin,
            [=, this] { pin->setEnabled(!context_.toolbox().selection().empty()); });
    QToolButton* button = raisedButton(new QAction(tr("May change…"), this));
    connect(button, &QToolButton::clicked, menu,
            [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

bool TweakList::event(QEvent* event) {
    if (event->type() == QEvent::Leave) context_.setSpotlight({});
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        QTimer::singleShot(0, this, &TweakList::follow);
    return QWidget::event(event);
}

void TweakList::follow() {
    const Question question{isVisible() ? context_.level() : nullptr, context_.placeInPack().audience,
                            context_.toolbox().pins(), target_->value(), progress_->value()};
    if (std::exchange(question_, question) == question) return;
    job_.cancel();
    list({});
    if (!question.level || whyUnsearchable(*question.level))
        return status_->setText(tr("Bots cannot play this level."));
    status_->setText(tr("Trying edits…"));
    job_.start([this, question, step = step_](const Job& job) {
        const TuneOrder order{.audience = question.audience,
                              .pins = question.pins,
                              .lossProgress = question.lossProgress(),
                              .forEach = forEachIndex};
        const Budget budget = job.budget().within(kTuningSeconds);
        job.post([this, found = step ? stepsFrom(*question.level, *step, order, budget)
                                     : tuneTo(question.percent / 100.0, kCandidates, *question.level, order,
                                              budget)] { list(found); });
    });
}

QString TweakList::outcomeOf(const Tuned& tuned) const {
    const LevelInfo& info = infoOf(tuned.level);
    const std::optional<ModelRuns>& now = context_.analysis().winRates().full();
    return (now ? QString("%1% → ").arg(qRound(100 * question_.audience.winRateOf(*now))) : "") +
           QString("%1%").arg(qRound(100 * tuned.winRate)) +
           (question_.progress > 0 && tuned.lossProgress
                ? tr(" · losers get %1%").arg(qRound(100 * *tuned.lossProgress))
                : "") +
           QString(info.optimalMoves ? tr(" · optimal in %1") : tr(" · solved in %1"))
               .arg(info.solution->size());
}

void TweakList::list(std::vector<Tuned> found) {
    const bool isThere = !found.empty() && found.front().edits.empty();
    const bool misses =
        !step_ && !found.empty() &&
        found.front().missOf(question_.percent / 100.0, question_.lossProgress()) > kTuningTolerance;
    std::erase_if(found, [](const Tuned& each) { return each.edits.empty(); });
    found_ = std::move(found);
    list_->clear();
    for (const Tuned& each : found_) {
        QStringList lines{outcomeOf(each)};
        for (const std::string& edit : each.edits) lines << QString::fromStdString(edit);
        const QImage picture = thumbnailOf(each.level, context_.theme(), kTweakPicture, devicePixelRatio());
        (new QListWidgetItem(QPixmap::fromImage(picture), lines.join('\n'), list_))
            ->setToolTip(tr("The runs leave it between %1 and %2")
                             .arg(look::percent(each.interval.low), look::percent(each.interval.high)));
    }
    status_->setText(misses           ? tr("The target was not reached. This is the closest.")
                     : isThere        ? tr("The level is on that target already.")
                     : found_.empty() ? tr("No edit that was tried helps.")
                                      : "");
    status_->setVisible(found_.empty() || misses || isThere);
}

void TweakList::apply(int row) {
    if (!isIndexOf(row, found_)) return;
    const Level level = found_[row].level;
    context_.startEditing();
    if (asVariant_->isChecked()) {
        asVariant_->setChecked(false);
        emit context_.variantMade(level);
    } else {
        context_.document()->editGameplay(
            step_ ? QString::fromStdString(found_[row].edits.front()) : tr("Tune"), level);
    }
}

}  // namespace sw
