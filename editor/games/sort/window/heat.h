#pragma once

#include "games/sort/paint/picture.h"
#include "window/context/level_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// What the chips take above each row of containers.
inline constexpr double kSortHeatHeight = 54;

/// Above each container, its moves with their verdicts. A click makes the move.
void drawSortHeat(Frame& frame, const SortLayout& layout, LevelContext& context);

}  // namespace sw
