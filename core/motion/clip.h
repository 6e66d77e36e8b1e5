#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "motion/stage.h"

namespace sw::motion {

/// In seconds.
struct Timings {
    float placing = 0.34F;
    float flight = 0.30F;
    float betweenTiles = 0.032F;
    float clearing = 0.26F;
    float betweenSteps = 0.06F;
};

struct TilePose {
    Vec3 at;
    ColorId color = kNoColor;
    /// The direction of travel about the vertical, and the turn end over end along it, in radians.
    float heading = 0;
    float flip = 0;
    float scale = 1;
};

/// One move as motion: a function of time alone, so it can be scrubbed both ways.
class Clip {
public:
    /// Without a move, the board at rest.
    Clip(const Board& before, const std::optional<Move>& move, const Timings& timings = {});

    const Stage& stage() const { return stage_; }
    float duration() const { return duration_; }
    /// Replaces `poses` with every tile that shows at that time, upper tiles first.
    void poseTiles(float time, std::vector<TilePose>& poses) const;
    /// When the move opens the pile or takes it away; nothing if it does neither.
    std::optional<float> changeTimeOf(int pile) const { return changeTimes_[pile]; }

private:
    class Builder;

    enum class Action { Rest, Carry, Flip, Vanish };

    /// What one tile does from `start` until `end`.
    struct Span {
        Action action = Action::Rest;
        ColorId color = kNoColor;
        Vec3 from;
        Vec3 to;
        float start = 0;
        float end = std::numeric_limits<float>::infinity();
    };

    static TilePose poseOf(const Span& span, float progress);

    Stage stage_;
    std::vector<Span> spans_;
    std::vector<std::optional<float>> changeTimes_;
    float duration_ = 0;
};

}  // namespace sw::motion
