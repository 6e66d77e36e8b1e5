#include "window/preview/pointing_hand.h"

#include <QPainter>
#include <QPainterPath>

#include "window/preview/scene_view.h"

namespace sw {
namespace {

/// In dp, from the fingertip.
QPainterPath outlineOfHand() {
    QPainterPath outline;
    const auto add = [&outline](QLineF bone, double width) {
        QPainterPath line(bone.p1());
        line.lineTo(bone.p2());
        outline |=
            QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap)).createStroke(line);
    };
    add({0, 6, 0, 48}, 15);
    add({14, 31, 14, 48}, 14);
    add({27, 35, 27, 50}, 14);
    add({39, 40, 39, 56}, 13);
    add({-19, 44, 0, 66}, 15);
    add({12, 61, 26, 61}, 39);
    return outline;
}

}  // namespace

Gesture::Gesture(const motion::Stage& stage, const motion::Camera& camera, MoveEnds move, double dragSeconds,
                 QPointF comesFrom)
    : source_(stage.firstSource + move.from), dragSeconds_(dragSeconds), start_(comesFrom) {
    // Low on a container, so that the hand hides little of it.
    from_ = pointOf(camera.project(stage.placeOf(source_, 0)));
    to_ = pointOf(camera.project(stage.placeOf(move.to, 0)));
}

PointingHand Gesture::at(double seconds) const {
    constexpr double kTapSeconds = 0.1;
    const auto share = [seconds](double start, double end) {
        return double{motion::eased(static_cast<float>((seconds - start) / (end - start)))};
    };
    const auto held = [&](double down, double up) {
        return share(down - kTapSeconds, down) - share(up, up + kTapSeconds);
    };
    const bool drags = dragSeconds_ > 0;
    const double arrives = drags ? kSeconds - kTapSeconds : 0.3;
    const double onward =
        drags ? share(kSeconds, kSeconds + dragSeconds_) : share(arrives + kTapSeconds, kSeconds - 0.05);
    PointingHand hand{
        start_ + (from_ - start_) * share(0, arrives - 0.05) + (to_ - from_) * onward,
        drags ? held(arrives, kSeconds + dragSeconds_) : held(arrives, arrives) + held(kSeconds, kSeconds)};
    if (seconds >= arrives && seconds < kSeconds) hand.touch.hintFrom = source_;
    return hand;
}

void drawHand(QPainter& painter, const PointingHand& hand, double dp) {
    constexpr QColor kInk{44, 34, 40};
    static const QPainterPath outline = outlineOfHand();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(hand.at);
    painter.scale(dp, dp);
    painter.setPen(QPen(QColor(255, 255, 255, qRound(220 * hand.press)), 3));
    painter.drawEllipse(QPointF(), 8 + 12 * hand.press, 8 + 12 * hand.press);
    painter.rotate(-24);
    painter.scale(0.9 - 0.1 * hand.press, 0.9 - 0.1 * hand.press);
    painter.fillPath(outline.translated(QPointF(3, 7) * (1.3 - hand.press)), QColor(0, 0, 0, 60));
    painter.setPen(QPen(kInk, 2.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::white);
    painter.drawPath(outline);
    for (const QLineF crease : {QLineF(7.3, 30, 7.3, 43), {20.6, 33, 20.6, 45}, {33.3, 38, 33.3, 48}})
        painter.drawLine(crease);
}

}  // namespace sw
