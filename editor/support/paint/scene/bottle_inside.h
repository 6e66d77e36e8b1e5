#pragma once

#include "support/paint/scene/mesh.h"

namespace sw {

/// The middle of a bottle's top, seen from above. A handle or a spout lower down does not move it.
struct BottleMouth {
    QVector3D center;
    float radius = 0;
};
BottleMouth mouthOf(const Mesh& bottle);

/// What liquid can fill, of a bottle that stands around the y axis from -0.5 to 0.5: at each height, all that
/// the axis sees of it. So it keeps within an inner wall, and stays out of a handle.
Mesh insideOf(const Mesh& bottle);

}  // namespace sw
