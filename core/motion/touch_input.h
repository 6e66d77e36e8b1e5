#pragma once

#include <functional>

#include "context/level_context.h"
#include "hex/rules/snapping.h"
#include "motion/camera.h"
#include "motion/hand.h"

namespace sw {

/// Turns touches on the 3D scene into moves. Times are in seconds.
class TouchInput {
public:
    /// The screen at the time of a touch.
    struct Touch {
        const Camera& camera;
        /// Pixels to a dp.
        double dp = 1;
        QPointF at;
        double now = 0;
    };

    TouchInput(LevelContext& context, std::function<void()> onRefusal)
        : context_(context), onRefusal_(std::move(onRefusal)) {}

    /// False if there is nothing to play with at that point.
    bool press(const Touch& touch);
    void release(const Touch& touch);
    void letGo();
    /// Call for each frame.
    Hand follow(const Touch& touch);

    bool isDragging() const { return held_ >= 0 && context_.levelAs<hex::Level>(); }
    /// While dragging: the pixel that picks the cell, and the cell that the ghost has.
    static QPointF aimOf(const Touch& touch, double heldFor) {
        return touch.at - QPointF(0, motion::liftAfter(heldFor) * touch.dp);
    }
    double heldSince() const { return heldSince_; }
    std::optional<hex::Coord> ghost() const { return ghost_; }

private:
    const motion::Stage& stage() const { return context_.playhead().clip()->stage(); }
    /// The nearest pile from `first` on that is near enough to have been meant.
    std::optional<int> pileAt(const Touch& touch, const std::function<bool(int)>& counts) const;
    std::optional<hex::Point> pointOnBoard(const Touch& touch) const;
    void tap(int container, double now);
    void refuse(int pile, double now);

    LevelContext& context_;
    std::function<void()> onRefusal_;
    int held_ = -1;
    double heldSince_ = 0;
    motion::Snapper snapper_;
    std::optional<hex::Coord> ghost_;
    int shaken_ = -1;
    double shakenAt_ = 0;
};

}  // namespace sw
