#include "producer/curve_chart.h"

#include <QMouseEvent>
#include <QPainter>

#include "report/review_table.h"

namespace sw {

CurveChart::CurveChart(ReviewContext& context) : context_(context) {
    setAccessibleName("Difficulty curve");
    setMinimumHeight(130);
    connect(&context, &ReviewContext::changed, this, &CurveChart::refresh);
    connect(&context.pack(), &PackContext::choiceChanged, this, &CurveChart::refresh);
}

CurveLayout CurveChart::curveLayout() const {
    return {rect(), levels()};
}

void CurveChart::setDrawing(bool isDrawing) {
    isDrawing_ = isDrawing;
    refresh();
}

void CurveChart::draw(Frame& frame) {
    const CurveLayout layout = curveLayout();
    for (const int level : levels() > 0 ? context_.pack().selection() : std::vector<int>())
        frame.painter.fillRect(layout.columnOf(level), look::kRaised);
    CurvePicture picture = curveOf(context_.review());
    if (sketch_) picture.targets = targetsOf(*sketch_, levels());
    drawCurve(frame.painter, layout, picture);
    if (levels() == 0 || !frame.pointer || !frame.isOver(layout.plot())) return;
    const ReviewRow& row = context_.review().rows[layout.at(*frame.pointer).first];
    frame.painter.fillRect(layout.columnOf(row.number - 1), look::withAlpha(look::kText, 0.08));
    QString tip = QString::number(row.number) + ". " + row.facts->name + "\n" +
                  (row.score ? QString("Score %1").arg(qRound(*row.score)) : "No score");
    if (row.target) tip += QString(", target %1").arg(qRound(*row.target));
    frame.offer(layout.plot(), isDrawing_ ? "Drag to draw the target" : tip);
}

void CurveChart::mousePressEvent(QMouseEvent* event) {
    if (levels() == 0 || event->button() != Qt::LeftButton) return;
    pen_ = curveLayout().at(event->position());
    if (!isDrawing_) return context_.pack().choose(pen_.first);
    sketch_ = context_.pack().pack().manifest().curve.value_or(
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
        context_.editPack("Draw the target", [&](PackManifest& manifest) { manifest.curve = drawn; });
}

}  // namespace sw
