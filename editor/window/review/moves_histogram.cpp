#include "window/review/moves_histogram.h"

#include <QMouseEvent>
#include <QPainter>

#include "support/paint/look.h"

namespace sw {

namespace {

/// By stars, from one.
constexpr std::array kInks{look::kUndecided, look::kOptimal, look::kAccent};

}  // namespace

MovesHistogram::MovesHistogram(ReviewContext& context) : context_(context) {
    setAccessibleName(tr("Winning moves"));
    setMinimumHeight(170);
    const auto follow = [this] {
        if (!held_) dragged_.reset();
        refresh();
    };
    connect(&context, &ReviewContext::changed, this, follow);
    connect(&context.pack(), &PackContext::choiceChanged, this, follow);
}

std::optional<Histogram> MovesHistogram::wins() const {
    const ReviewRow* row = context_.currentRow();
    return row && row->stars() ? row->wins() : std::nullopt;
}

double MovesHistogram::xOf(int moves) const {
    return plot().left() + plot().width() * (1.0 * moves + 1 - least_) / (1.0 * most_ + 1 - least_);
}

void MovesHistogram::arrange() {
    if (!wins() || held_) return;
    const std::optional<StarBaseline> best = context_.currentRow()->best();
    const Histogram wins = *this->wins();
    const int low = std::min(
        {stars().three, stars().two, best ? best->moves : kMaxCount, wins.percentile(0).value_or(kMaxCount)});
    const int high = std::max({stars().three, stars().two, wins.percentile(97).value_or(0)});
    least_ = std::max(0, low - 2);
    most_ = high + std::max(3, (high - low) / 8);
}

void MovesHistogram::draw(Frame& frame) {
    if (!wins()) {
        const ReviewRow* row = context_.currentRow();
        const QString why = !row                                    ? ""
                            : row->summary->depth < Depth::Measured ? tr("The model has not played it yet.")
                                                                    : tr("Without a win there are no stars.");
        return look::drawText(frame.painter, rect(), why, look::kMuted, look::font(12));
    }
    const Histogram wins = *this->wins();
    std::map<int, std::int64_t> bars;
    for (int moves = 0; moves < std::ssize(wins.counts()); ++moves) {
        if (wins.counts()[moves] > 0) bars[std::min(moves, most_)] += wins.counts()[moves];
    }
    const QRectF area = plot();
    frame.painter.fillRect(area, look::kCanvas);
    if (bars.empty())
        look::drawText(frame.painter, area, tr("No run was won."), look::kMuted, look::font(12));
    std::int64_t tallest = 1;
    for (const auto& [moves, count] : bars) tallest = std::max(tallest, count);
    for (const auto& [moves, count] : bars) {
        const double width = xOf(moves) - xOf(moves - 1);
        const double height =
            std::max(2.0, (area.height() - 6) * static_cast<double>(count) / static_cast<double>(tallest));
        frame.painter.fillRect(
            QRectF(xOf(moves - 1), area.bottom() - height, std::max(1.0, width - 1), height),
            kInks.at(stars().starsFor(moves) - 1));
        frame.offer(QRectF(xOf(moves - 1), area.top(), width, area.height()),
                    tr("%1 of the wins take %2%3")
                        .arg(look::percent(static_cast<double>(count) / static_cast<double>(wins.total())),
                             look::counted(moves, look::Unit::Move), moves == most_ ? tr(" or more") : ""));
    }
    const QRectF axis(area.left(), area.bottom() + 2, area.width(), 14);
    look::drawText(frame.painter, axis, QString::number(least_), look::kMuted, look::font(10), Qt::AlignLeft);
    look::drawText(frame.painter, axis, tr("moves to win"), look::kMuted, look::font(10));
    look::drawText(frame.painter, axis, QString::number(most_) + "+", look::kMuted, look::font(10),
                   Qt::AlignRight);
    drawHandles(frame);
    drawShares(frame);
}

void MovesHistogram::drawHandles(Frame& frame) const {
    const StarThresholds now = stars();
    for (const bool isThree : {false, true}) {
        const int moves = isThree ? now.three : now.two;
        const QColor& ink = kInks.at(isThree ? 2 : 1);
        const QString text = QString(isThree ? 3 : 2, u'★') + " " + QString::number(moves);
        const double width = QFontMetricsF(look::font(11)).horizontalAdvance(text) + 14;
        // They face away from each other, so neither hides the other.
        const double threeLeft = std::max(0.0, xOf(now.three) - width - (isThree ? 0 : 11));
        const double left =
            isThree ? threeLeft
                    : std::min(std::max(xOf(moves), threeLeft + width + 13), this->width() - width);
        frame.painter.fillRect(QRectF(xOf(moves) - 1, 18, 2, plot().bottom() - 18), look::kText);
        look::drawChip(frame.painter, QRectF(left, 2, width, 18), text, ink);
        frame.offer(QRectF(xOf(moves) - 5, 0, 10, plot().bottom()), tr("Drag to change the threshold"),
                    [] {});
        frame.offer(QRectF(left, 2, width, 18), isThree ? tr("Drag: three stars") : tr("Drag: two stars"),
                    [] {});
    }
}

void MovesHistogram::drawShares(Frame& frame) const {
    if (wins()->total() == 0) return;
    const std::array<double, 3> shares = starShares(*wins(), stars());
    for (int place = 0; place < 3; ++place) {
        const QRectF box(width() * place / 3.0, height() - 38, width() / 3.0, 20);
        const QString share = look::percent(shares.at(2 - place));
        look::drawText(frame.painter, box, share, look::kText, look::font(16, QFont::DemiBold));
        look::drawText(frame.painter, box.translated(0, 18), QString(3 - place, u'★'),
                       kInks.at(2 - place).lighter(place == 2 ? 150 : 100), look::font(12));
        frame.offer(box, tr("%1 of the wins get %2").arg(share, look::counted(3 - place, look::Unit::Star)));
    }
}

void MovesHistogram::mousePressEvent(QMouseEvent* event) {
    catchUp();
    if (!wins() || event->button() != Qt::LeftButton || event->position().y() > plot().bottom()) return;
    const std::optional<Hotspot> spot = hotspotAt(event->position());
    const bool isOnChip = spot && spot->tip.startsWith("Drag:");
    const bool takesThree = isOnChip ? spot->tip.contains("three")
                                     : event->position().x() < (xOf(stars().three) + xOf(stars().two)) / 2;
    dragged_ = stars();
    held_ = takesThree ? &StarThresholds::three : &StarThresholds::two;
    grip_ = isOnChip ? event->position().x() - xOf(*dragged_.*held_) : 0;
}

void MovesHistogram::mouseMoveEvent(QMouseEvent* event) {
    DrawnWidget::mouseMoveEvent(event);
    if (!held_) return;
    const double place = (event->position().x() - grip_ - plot().left()) / plot().width();
    const int moves = std::clamp(
        least_ - 1 + qRound(std::clamp(place, 0.0, 1.0) * (1.0 * most_ + 1 - least_)), 0, kMaxCount);
    *dragged_.*held_ = moves;
    // The handle pushes the other one along.
    held_ == & StarThresholds::three ? dragged_->two = std::max(dragged_->two, moves)
                                     : dragged_->three = std::min(dragged_->three, moves);
    refresh();
}

void MovesHistogram::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (!std::exchange(held_, nullptr) || !wins()) return;
    const StarThresholds now = stars();
    context_.setStars(tr("Change thresholds"), {*context_.pack().current()}, [&](const ReviewRow& row) {
        StarOverride stars = row.summary->stars;
        if (now.three != row.starsInTheGame()->three) stars.three = now.three;
        if (now.two != row.starsInTheGame()->two) stars.two = now.two;
        const bool changes = now.three != row.starsInTheGame()->three || now.two != row.starsInTheGame()->two;
        return changes ? std::optional(StarOverride{stars.three, stars.two}) : std::nullopt;
    });
}

}  // namespace sw
