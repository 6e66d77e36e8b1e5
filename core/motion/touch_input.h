#pragma once

#include <functional>
#include <utility>

#include "base/move.h"
#include "motion/camera.h"
#include "motion/hand.h"

namespace sw::motion {

/// A finger on the screen, at a time in seconds.
struct Touch {
    const Stage& stage;
    const Camera& camera;
    /// Pixels to a dp.
    double dp = 1;
    Vec2 at;
    double now = 0;
};

/// Where a piece is or could be, with that many others under it.
struct PilePlace {
    int pile = 0;
    int below = 0;
};

/// The nearest in the piles that count, if it is near enough to have been meant.
std::optional<PilePlace> placeAt(const Touch& touch, const std::function<bool(int)>& counts);
std::optional<int> pileAt(const Touch& touch, const std::function<bool(int)>& counts);

/// How far above the pointer a stack rides, in dp, once it has been held that many seconds.
double liftAfter(double seconds);

/// Turns touches into a move from one position.
class TouchInput {
public:
    struct Result {
        /// False if there is nothing to play with at that point.
        bool isTaken = false;
        /// A legal one.
        std::optional<Move> move;
        bool isRefused = false;
    };
    struct Zone {
        std::vector<Vec3> corners;
        /// For the wider zone in which the ghost holds on.
        bool holdsGhost = false;
    };

    TouchInput() = default;
    TouchInput(const TouchInput&) = delete;
    TouchInput& operator=(const TouchInput&) = delete;
    virtual ~TouchInput() = default;

    virtual Result press(const Touch& touch) = 0;
    virtual Result release(const Touch& /*touch*/) { return {}; }
    /// Call for each frame.
    Hand follow(const Touch& touch);

    /// The pile in hand; -1 for none.
    int held() const { return held_; }
    /// Only while something is dragged: the pixel that picks where it lands.
    virtual std::optional<Vec2> aimOf(const Touch& /*touch*/) const { return std::nullopt; }
    virtual std::vector<Zone> zones() const { return {}; }

protected:
    /// Says how what is held follows the finger.
    virtual void carry(Hand& hand, const Touch& touch) = 0;

    Result hold(int pile, double now);
    Result refuse(int pile, double now);
    /// Returns what was held.
    int letGo() { return std::exchange(held_, -1); }
    double heldFor(const Touch& touch) const { return touch.now - heldSince_; }

private:
    int held_ = -1;
    double heldSince_ = 0;
    int shaken_ = -1;
    double shakenAt_ = 0;
};

}  // namespace sw::motion
