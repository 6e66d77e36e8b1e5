#pragma once

#include <array>
#include <string_view>

#include "games/hex/rules/level.h"

/// Edits to a whole level. Each may throw EditError.

namespace sw::hex {

struct ShapePreset {
    std::string_view name;
    std::vector<Coord> cells;
};

std::vector<ShapePreset> shapePresets();
/// Cells that stay keep what is on them. With flat tops the shape's rows become columns, or it would lean.
void reshape(Level& level, std::vector<Coord> shape);
/// Moves every cell, and the stored solution with them.
void transform(Level& level, Coord (*map)(Coord));

}  // namespace sw::hex
