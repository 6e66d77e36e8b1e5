#pragma once

#include "canvas/surface.h"
#include "author/part_edits.h"

namespace sw {

/// The stop that an arrow key leads to.
std::optional<Part> partToward(const std::vector<PartBox>& stops, const Part& from, Direction direction);

/// What a rubber band selects. A container whose number it takes in stands for its items.
Parts partsWithin(const std::vector<PartBox>& stops, const QRectF& band);

}  // namespace sw
