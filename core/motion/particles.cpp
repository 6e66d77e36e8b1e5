#include "motion/particles.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/random.h"

namespace sw::motion {
namespace {

constexpr int kDropletsPerTile = 3;
constexpr int kMostDroplets = 96;
constexpr int kConfetti = 90;

float anyShare(Random& random) {
    return static_cast<float>(random.below(1024)) / 1024;
}

Particle thrown(Vec3 from, float speed, float age, Random& random) {
    constexpr float kGravity = 13;
    const float angle = 2 * std::numbers::pi_v<float> * anyShare(random);
    const float outward = speed * (0.25F + 0.5F * anyShare(random));
    const Vec3 velocity{outward * std::cos(angle), speed * (0.7F + 0.6F * anyShare(random)),
                        outward * std::sin(angle)};
    return {from + velocity * age + Vec3{0, -kGravity * age * age / 2, 0}, 0.12F + 0.14F * anyShare(random)};
}

}  // namespace

std::span<const Particle> ParticlePool::pose(const Clip& clip, float time) {
    particles_.clear();
    const Stage& stage = clip.stage();
    for (auto cue = clip.cues().rbegin(); cue != clip.cues().rend(); ++cue) {
        const float age = time - cue->time;
        const float life = lifeOfBurst(cue->kind);
        if (age <= 0 || time >= cue->time + life) continue;
        const bool isWin = cue->kind == Cue::Kind::Win;
        const int wanted =
            isWin ? kConfetti : std::min(kMostDroplets, (kDropletsPerTile + cue->chain) * cue->count);
        Random random(cue - clip.cues().rbegin());
        for (int number = 0; number < wanted && std::ssize(particles_) < budget_; ++number) {
            const int pile = random.below(stage.size());
            Particle particle =
                thrown(isWin ? stage.placeOf(pile, stage.piles[pile].room / 2) : cue->at,
                       isWin ? 9 : 6 + 0.6F * static_cast<float>(std::min(cue->chain, 8)), age, random);
            particle.radius *= std::min(1.0F, 3 * (1 - age / life));
            particle.color = cue->color;
            particle.number = number;
            particles_.push_back(particle);
        }
    }
    return particles_;
}

}  // namespace sw::motion
