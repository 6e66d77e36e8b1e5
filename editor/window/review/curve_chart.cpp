#include "window/review/curve_chart.h"

#include <QMouseEvent>
#include <QPainter>

#include "players/report/review_table.h"

namespace sw {

CurveChart::CurveChart(ReviewContext& context) : context_(context) {
    setAccessibleName(tr("Difficulty curve"));
    setMinimumHeight(130);
    connect(&context, &ReviewContext::changed, this, &CurveChart::refresh);
    connect(&context.pack(), &PackContext::choiceChanged, this, &CurveChart::refresh);
}

CurveLayout CurveChart::curveLayout() const {
    return difficultyLayoutIn(rect(), levels());
}

void CurveChart::setDrawing(bool isDrawing) {
    isDrawing_ = isDrawing;
    refresh();
}

void CurveChart::draw(Frame& frame) {
    const PackReview& review = context_.review();
    const std::array layouts{curveLayout(), retentionLayoutIn(rect(), levels())};
    for (const int level : levels() > 0 ? context_.pack().selection() : std::vector<int>()) {
        const Slot& slot = context_.pack().slotOf(level);
        if (slot.chapter != context_.chapterIndex()) continue;
        for (const CurveLayout& layout : layouts)
            frame.painter.fillRect(layout.columnOf(slot.place), look::kRaised);
    }
    CurvePicture picture = curveOf(review, context_.chapter());
    if (sketch_) picture.targets = targetsOf(*sketch_, levels());
    drawCurves(frame.painter, rect(), picture);
    for (const CurveLayout& layout : layouts) {
        if (levels() == 0 || !frame.isOver(layout.plot())) continue;
        const ReviewRow& row = review.rows[context_.chapter().levels[layout.at(*frame.pointer).first]];
        frame.painter.fillRect(layout.columnOf(row.slot.place), look::withAlpha(look::kText, 0.08));
        QString tip =
            row.title() + "\n" +
            (row.winRate ? tr("Predicted win rate %1").arg(look::winRate(*row.winRate, row.interval))
                         : tr("No prediction"));
        if (row.targetWinRate) tip += tr(", target %1").arg(look::percent(*row.targetWinRate));
        tip += tr("\nBy the forecast, %1 of the starters get here").arg(look::percent(row.retention->reach));
        if (row.measured && row.measured->reach)
            tip += tr("; as measured, %1").arg(look::percent(*row.measured->reach));
        frame.offer(layout.plot(), isDrawing_ ? tr("Drag to draw the target") : tip);
    }
}

void CurveChart::mousePressEvent(QMouseEvent* event) {
    if (levels() == 0 || event->button() != Qt::LeftButton) return;
    const CurveLayout retention = retentionLayoutIn(rect(), levels());
    const bool isOnRetention = retention.plot().contains(event->position());
    pen_ = (isOnRetention ? retention : curveLayout()).at(event->position());
    if (!isDrawing_ || isOnRetention) return context_.pack().choose(context_.chapter().levels[pen_.first]);
    sketch_ = context_.chapterSettings().curve.value_or(
        TargetCurve{.shape = TargetCurve::Shape::Drawn, .points = {{pen_.first + 1, pen_.second}}});
    mouseMoveEvent(event);
}

void CurveChart::mouseMoveEvent(QMouseEvent* event) {
    DrawnWidget::mouseMoveEvent(event);
    if (isDrawing_) setCursor(Qt::CrossCursor);
    if (!sketch_) return;
    const std::pair<int, int> now = curveLayout().at(event->position());
    sketch_ = withStroke(*sketch_, levels(), std::exchange(pen_, now), now);
    refresh();
}

void CurveChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<TargetCurve> drawn = std::exchange(sketch_, std::nullopt))
        context_.setCurve(tr("Draw the target"), drawn);
}

}  // namespace sw
