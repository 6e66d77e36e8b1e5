#include "sort/tweak_list.h"

#include <algorithm>

#include <QListWidget>
#include <QVBoxLayout>

#include "widgets/controls.h"

namespace sw {
namespace {

constexpr std::size_t kMostShown = 12;

QString outcomeOf(const sort::Tweak& tweak) {
    const QString moves = QString(tweak.isOptimal ? "optimal in %1" : "solved in %1").arg(tweak.moves);
    return tweak.randomWinRate ? moves + " · random play wins " + look::percent(*tweak.randomWinRate) : moves;
}

}  // namespace

TweakList::TweakList(LevelContext& context, TweakAnalyzer& analyzer, Purpose purpose)
    : context_(context),
      analyzer_(analyzer),
      purpose_(purpose),
      status_(plainLabel({}, look::kMuted)),
      list_(new QListWidget) {
    list_->setAccessibleName(std::array{"Repairs", "Harder", "Easier"}[static_cast<std::size_t>(purpose)]);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMouseTracking(true);
    list_->setCursor(Qt::PointingHandCursor);
    status_->setFont(look::font(11));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(status_);
    column->addWidget(list_, 1);

    const auto spotlight = [this](const QListWidgetItem* item) {
        const auto swap = item ? shown_[list_->row(item)].swap : std::nullopt;
        context_.setSpotlight(swap ? std::vector{swap->first, swap->second} : std::vector<sort::Spot>());
    };
    const auto apply = [this](const QListWidgetItem* item) {
        const sort::Tweak tweak = shown_[list_->row(item)];
        context_.document()->editGameplay(tweak.swap ? "Swap items" : "Add container",
                                          sort::applied(*context_.levelAs<sort::Level>(), tweak));
    };
    connect(list_, &QListWidget::itemEntered, this, spotlight);
    connect(list_, &QListWidget::itemClicked, this, apply);
    connect(list_, &QListWidget::itemActivated, this, apply);
    connect(&analyzer, &TweakAnalyzer::changed, this, &TweakList::refill);
    connect(&context.graphAnalyzer(), &GraphAnalyzer::changed, this, &TweakList::refill);
}

void TweakList::leaveEvent(QEvent* /*event*/) {
    context_.setSpotlight({});
}

std::vector<sort::Tweak> TweakList::bestTweaks() const {
    std::vector<sort::Tweak> tweaks = analyzer_.results().tweaks;
    if (purpose_ != Purpose::Repair) {
        const auto& graph = context_.graphAnalyzer().graph();
        if (!graph) return {};
        const double sign = purpose_ == Purpose::Harder ? -1 : 1;
        // The rates are exact to a millionth; a smaller change is noise.
        std::erase_if(tweaks, [&](const sort::Tweak& tweak) {
            return !tweak.randomWinRate || sign * (*tweak.randomWinRate - graph->randomWinRate()) < 2e-6;
        });
        if (purpose_ == Purpose::Easier) std::ranges::reverse(tweaks);
    }
    tweaks.resize(std::min(tweaks.size(), kMostShown));
    return tweaks;
}

QString TweakList::progress() const {
    const sort::TweakResults& results = analyzer_.results();
    const auto& graph = context_.graphAnalyzer().graph();
    if (purpose_ != Purpose::Repair && !graph) {
        return context_.graphAnalyzer().isBusy() ? "Walking the level's positions…"
                                                 : "This level has too many positions for exact win rates.";
    }
    const QString tried =
        QString(analyzer_.isBusy() ? "Trying changes: %1 of %2…" : "Tried %1 of %2 changes.")
            .arg(results.tried)
            .arg(results.candidates);
    const QString now =
        purpose_ == Purpose::Repair ? "" : "Random play wins " + look::percent(graph->randomWinRate()) + ". ";
    return now + tried + (shown_.empty() && !analyzer_.isBusy() ? " None helps." : "");
}

void TweakList::refill() {
    shown_ = bestTweaks();
    // Rows are reused, so that the list keeps its place while results come in.
    while (list_->count() > std::ssize(shown_)) delete list_->item(list_->count() - 1);
    for (int row = 0; row < std::ssize(shown_); ++row) {
        if (row == list_->count()) list_->addItem(QString());
        list_->item(row)->setText(
            QString::fromStdString(describe(*context_.levelAs<sort::Level>(), shown_[row])) + "\n" +
            outcomeOf(shown_[row]));
    }
    status_->setText(progress());
}

}  // namespace sw
