#pragma once

#include <vector>

#include "base/coord.h"

namespace sw::hex {

using Shape = std::vector<Coord>;

/// Such as rings, hearts and islands.
int kindsOfShape();
/// One kind in each of its sizes. Each is in cell order, and the same left and right as it is shown.
std::vector<Shape> shapesOfKind(int kind, bool flatTop);

/// Where on a board something is put first.
enum class Pattern { Middle, Belt, Spine, Circle, Cross, Rim, Sides, Top, Bottom };

/// The shape's cells in the pattern's order, each together with its mirror image if the shape has that.
std::vector<Shape> pairsIn(const Shape& shape, Pattern pattern, bool flatTop);

}  // namespace sw::hex
