#pragma once

#include <array>
#include <string_view>

#include "level/level.h"
#include "sort/rules/presets.h"
/// Edits to a whole level. Each may throw EditError.

namespace sw {

/// Where the level has both colors, they trade places.
void recolor(Level& level, std::string_view from, std::string_view to);

namespace hex {

struct ShapePreset {
    std::string_view name;
    std::vector<Coord> cells;
};

std::vector<ShapePreset> shapePresets();
/// Cells that stay keep what is on them. With flat tops the shape's rows become columns, or it would lean.
void reshape(Level& level, std::vector<Coord> shape);
/// Moves every cell, and the stored solution with them.
void transform(Level& level, Coord (*map)(Coord));

}  // namespace hex

}  // namespace sw
