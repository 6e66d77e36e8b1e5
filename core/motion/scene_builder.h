#pragma once

#include <array>
#include <span>
#include <vector>

#include "motion/particles.h"
#include "motion/hand.h"
#include "motion/instance.h"
#include "preview/shapes.h"

namespace sw {

/// Everything in one frame, as four lists of instances. Once they have room, it allocates nothing.
class SceneBuilder {
public:
    enum Layer { Pieces, Wood, Particles, Glass };
    static constexpr int kLayers = 4;

    SceneBuilder(int tilePool, int particleBudget);

    /// The clip at that time; `before` is the board that it starts from.
    void compose(const Board& before, const motion::Clip& clip, float time, const Hand& hand);

    std::span<const Instance> instancesOf(int layer) const { return layers_[layer]; }
    static Shape shapeOf(int layer, const motion::Stage& stage);
    const motion::TilePool& tiles() const { return tiles_; }

private:
    void addPieces(const motion::Stage& stage, const Hand& hand);
    void addHoneycomb(const hex::Field& field, const motion::Clip& clip, float time, const Hand& hand);
    void addContainers(const sort::Board& board, const motion::Clip& clip, float time, const Hand& hand);
    void addTube(const motion::Stage::Pile& pile, int paint, float glow);
    void addBranch(const motion::Stage::Pile& pile, int paint, float glow);
    /// `openFor` is in seconds, and below 0 while it is shut.
    void addPadlock(motion::Vec3 at, const QQuaternion& turn, float openFor);

    motion::TilePool tiles_;
    motion::ParticlePool particles_;
    std::array<std::vector<Instance>, kLayers> layers_;
};

}  // namespace sw
