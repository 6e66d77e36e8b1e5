#pragma once

#include <QPointF>

#include "motion/camera.h"
#include "motion/hand.h"

class QPainter;

namespace sw {

/// A hand that makes a move, as in a game's ad.
struct PointingHand {
    /// Its fingertip, in pixels.
    QPointF at;
    /// From 0 to 1, as it touches the screen.
    double press = 0;
    /// What the touch does to the board.
    motion::Hand touch;
};

/// One move's way of the hand: to the source, and on to the target with a second tap or with the stack.
class Gesture {
public:
    /// The move waits so long for the hand.
    static constexpr double kSeconds = 0.75;

    /// `dragSeconds` is 0 for a move that is tapped.
    Gesture(const motion::Stage& stage, const motion::Camera& camera, MoveEnds move, double dragSeconds,
            QPointF comesFrom);

    /// From when it sets off.
    PointingHand at(double seconds) const;

private:
    int source_;
    double dragSeconds_;
    QPointF start_;
    QPointF from_;
    QPointF to_;
};

void drawHand(QPainter& painter, const PointingHand& hand, double dp);

}  // namespace sw
