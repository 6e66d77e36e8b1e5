#pragma once

#include <cstdint>

#include "base/game.h"
#include "theme/feel.h"

namespace sw {

/// What takes time in one game, or in many. It holds no timing, so that any pace can be applied to it.
struct Activity {
    /// Stacks taken from a tray.
    std::int64_t placements = 0;
    std::int64_t transfers = 0;
    std::int64_t piecesMoved = 0;
    std::int64_t clears = 0;
    std::int64_t piecesCleared = 0;
    /// In milliseconds, at the assumed pace.
    std::int64_t thought = 0;

    void add(const Activity& other);
    friend bool operator==(const Activity&, const Activity&) = default;
};

/// How fast a game animates, and its players think.
struct Pace {
    Feel feel;
    /// Times the assumed time to think.
    double thinking = 1;

    double animationIn(const Activity& activity) const;
    double secondsFor(const Activity& activity) const {
        return animationIn(activity) + thinking * static_cast<double>(activity.thought) / 1000;
    }
    friend bool operator==(const Pace&, const Pace&) = default;
};

/// Times one of a bot's games.
class RunClock {
public:
    RunClock() = default;
    /// Some players are quicker than others. That has a draw of its own, so it changes no move.
    RunClock(std::uint64_t seed, std::int64_t run, const Activity& soFar = {});

    void think(std::size_t choices);
    void watch(const Events& events, bool isFromATray);
    const Activity& activity() const { return activity_; }

private:
    double slowness_ = 1;
    Activity activity_;
};

}  // namespace sw
