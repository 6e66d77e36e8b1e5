#pragma once

#include <string>
#include <string_view>

#include "games/sort/rules/board.h"
#include "level/level.h"

namespace sw::test {

/// The first colors of the default theme, then made-up ones.
Palette paletteOf(int colors);

/// "AABB": a letter an item, from the bottom; A is blue, B red, C green.
Stack stackOf(std::string_view letters);

/// "AB/BA/-": containers of one capacity, `-` for an empty one.
sort::Level sortLevel(int capacity, std::string_view containers, sort::Rules rules = {});
std::string lettersOf(const sort::Board& board);

/// One row of cells from q = 0 on, written like containers, and a queue written the same way.
hex::Level hexRow(std::string_view cells, std::string_view queue, int goalTiles, hex::Rules rules = {});

/// 61 cells and 256 tiles. Placing the first stack on (0, 0) sets off five steps, with 40 tiles in the air at
/// once if they follow each other closely enough.
hex::Level crowdedLevel();

}  // namespace sw::test
