#pragma once

#include "support/paint/scene/mesh.h"

namespace sw {

/// With flat tops, a hexagon has a side toward +z, so that its sprite stays upright.
Mesh builtInMesh(motion::Shape shape, bool hasFlatTops);

/// For the shapes from `Boards` on.
Mesh meshOfMark(motion::Shape shape, bool hasFlatTops);

}  // namespace sw
