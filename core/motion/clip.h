#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "motion/tile_pool.h"

namespace sw::motion {

/// A moment that is heard and felt: each is a haptic tick.
struct Cue {
    enum class Kind { Place, Transfer, Clear, Open, Win };

    Kind kind = Kind::Place;
    float time = 0;
    /// The index of its step within the cascade.
    int chain = 0;
    int pile = 0;
    Vec3 at;
    ColorId color = kNoColor;
    int count = 0;
};

/// How long a mark takes to spring off or to break.
inline constexpr float kOpeningSeconds = 0.5F;

/// What one tile does for a while.
struct Flight {
    enum class Path { Appear, Slide, Screw, Arc, Flip, Vanish };

    Path path = Path::Arc;
    int slot = 0;
    float start = 0;
    float end = 0;
    Vec3 from;
    TilePose landed;
};

/// A bottle goes to another, runs into it from `opens` to `closes`, and comes back.
struct Pour {
    int from = 0;
    int to = 0;
    ColorId color = kNoColor;
    int count = 0;
    float start = 0;
    float opens = 0;
    float closes = 0;
    float end = 0;
};

/// What one move did.
struct Outcome {
    /// For a move that takes a whole stack from the tray, by the piles of the stage.
    std::optional<MoveEnds> carried;
    Events events;
    /// The tray after it.
    std::vector<Stack> tray;
    bool wins = false;
    /// The marks after it.
    Marks marks;
    GoalParts goal;
};

/// What a move does to one of the stage's marks.
struct MarkChange {
    float time = HUGE_VALF;
    /// From then on; nothing if it goes.
    std::optional<int> value;
};

/// One move as motion: plain data and a function of time, so it can be scrubbed both ways.
class Clip {
public:
    /// Without an outcome, the board at rest.
    Clip(Stage before, const std::optional<Outcome>& outcome, const Timings& timings);

    const Stage& stage() const { return stage_; }
    float duration() const { return duration_; }
    /// Both in the order of time.
    const std::vector<Cue>& cues() const { return cues_; }
    /// When the placement, and each transfer and clear, has come to rest. The last is the duration.
    const std::vector<float>& stops() const { return stops_; }
    const std::vector<Flight>& flights() const { return flights_; }
    const std::optional<Pour>& pour() const { return pour_; }
    /// The most tiles that show at once.
    int peakTiles() const { return static_cast<int>(start_.size()); }

    /// Upper and nearer tiles come first, since they hide the rest and a depth test is cheaper than shading.
    void pose(float time, TilePool& pool) const;
    /// How long before `time` the first such cue came; below 0 if none has.
    float secondsSince(Cue::Kind kind, int pile, float time) const;
    bool hasHappened(Cue::Kind kind, int pile, float time) const {
        return secondsSince(kind, pile, time) >= 0;
    }
    /// By the stage's marks.
    const std::vector<MarkChange>& markChanges() const { return markChanges_; }
    /// False once the pile's container has left.
    bool shows(int pile, float time) const;
    /// Those that have reached the goal.
    int tilesClearedBy(float time) const;
    /// Into the caller's list, which then needs no new room.
    void countGoal(float time, GoalParts& parts) const;

private:
    class Builder;

    Stage stage_;
    /// By slot.
    std::vector<TilePose> start_;
    std::vector<Flight> flights_;
    std::optional<Pour> pour_;
    GoalParts goal_;
    std::vector<Cue> cues_;
    std::vector<MarkChange> markChanges_;
    std::vector<float> stops_;
    float duration_ = 0;
};

}  // namespace sw::motion
