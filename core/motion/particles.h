#pragma once

#include <span>
#include <vector>

#include "motion/clip.h"

namespace sw::motion {

/// In seconds; 0 for a cue that throws nothing.
constexpr float lifeOfBurst(Cue::Kind kind) {
    return kind == Cue::Kind::Clear ? 0.65F : kind == Cue::Kind::Win ? 1.5F : 0;
}

struct Particle {
    Vec3 at;
    float radius = 0;
    /// None for confetti, which takes any color.
    ColorId color = kNoColor;
    /// Tells it from the others of its burst.
    int number = 0;
};

/// The droplets of clears and the confetti of a win, in room that is made once.
class ParticlePool {
public:
    explicit ParticlePool(int budget) : budget_(budget) { particles_.reserve(budget); }

    /// Where the budget runs short, newer bursts come first.
    std::span<const Particle> pose(const Clip& clip, float time);

private:
    int budget_;
    std::vector<Particle> particles_;
};

}  // namespace sw::motion
