#pragma once

#include "motion/particles.h"
#include "motion/shot.h"

namespace sw::motion {

/// Everything in one frame, as a list of instances for each layer. Once they have room, it allocates nothing.
class SceneBuilder {
public:
    SceneBuilder(int tilePool, int particleBudget);

    void compose(const Clip& clip, float time, const Hand& hand, const View& view = {});

    std::span<const Instance> instancesOf(int layer) const { return layers_.at(layer); }
    static Shape shapeOf(int layer, Piece piece);
    const TilePool& tiles() const { return tiles_; }

private:
    TilePool tiles_;
    ParticlePool particles_;
    Layers layers_;
};

}  // namespace sw::motion
