#pragma once

#include "games/hex/author/shapes.h"
#include "review/brief.h"

namespace sw::hex {

/// The colors that are dealt from the first move on, at any win rate.
inline int earlyColorsOf(int colors) {
    return std::max(std::min(colors, 3), colors - 2);
}

/// The share of a board's cells that the brief's mechanics keep closed.
double closedShareFor(const Brief& brief);

/// Gives a level that has its palette and its goal in tiles these cells, with the brief's mechanics and a few
/// stacks in mirrored patterns. The goal then asks for the obstacles. Where the brief has a layout, each
/// goes first where that has the same.
void furnish(Level& level, const Shape& shape, const Brief& brief, Random& random);

}  // namespace sw::hex
