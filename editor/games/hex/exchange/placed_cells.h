#pragma once

#include "exchange/mapping/data_node.h"

namespace sw {

/// The objects of a prefab that repeat and lie on a grid of hexagons: a list with each one's `x` and `z` in
/// the world, and the fields that the prefab sets on it. Empty if there are none. Throws FormatError.
DataNode placedCellsIn(std::string_view prefab);

}  // namespace sw
