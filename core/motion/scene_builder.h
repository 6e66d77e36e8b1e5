#pragma once

#include <array>
#include <span>
#include <vector>

#include "motion/hand.h"
#include "motion/instance.h"
#include "motion/particles.h"

namespace sw::motion {

/// Everything in one frame, as four lists of instances. Once they have room, it allocates nothing.
class SceneBuilder {
public:
    enum Layer { Pieces, Wood, Particles, Glass };
    static constexpr int kLayers = 4;

    SceneBuilder(int tilePool, int particleBudget);

    void compose(const Clip& clip, float time, const Hand& hand);

    std::span<const Instance> instancesOf(int layer) const { return layers_[layer]; }
    static Shape shapeOf(int layer, const Stage& stage);
    const TilePool& tiles() const { return tiles_; }

private:
    void addPieces(const Stage& stage, const Hand& hand);
    void addHoneycomb(const Stage& stage, const Hand& hand);
    void addContainers(const Clip& clip, float time, const Hand& hand);
    /// Once the last piece of a complete container has landed.
    void addCork(const Stage::Pile& pile, int index, Vec3 foot);
    void addTube(const Stage::Pile& pile, Vec3 foot, int paint, float glow);
    void addBranch(const Stage::Pile& pile, Vec3 foot, int paint, float glow);

    TilePool tiles_;
    ParticlePool particles_;
    std::array<std::vector<Instance>, kLayers> layers_;
};

}  // namespace sw::motion
