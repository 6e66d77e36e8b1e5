#pragma once

#include <string_view>

#include "base/part.h"
/// Edits to chosen parts of a level of either kind. Each may throw EditError.

namespace sw {

/// Those that the level has, in their natural order.
Parts existing(const Level& level, Parts parts);
Parts everythingIn(const Level& level);
/// The containers that are among the parts, or hold one of them.
std::vector<int> containersOf(const Parts& parts);

/// Recolors an item, tops a container or a stack up, or adds the color to a tier or the goal.
void paint(Level& level, const Parts& parts, std::string_view color);
/// Cells are cleared, and removed if they were clear already.
void remove(Level& level, const Parts& parts);
/// One piece off each container or stack.
void removeTops(Level& level, const Parts& parts);

/// Moves the contents of cells, or queued stacks, as `from` goes to `to`. Returns where they are now.
Parts carry(Level& level, const Parts& parts, const Part& from, const Part& to);

enum class Direction { Left, Right, Up, Down };

/// The cell that is shown next in that direction. Across its rows the way zigzags, so as to keep straight.
hex::Coord cellToward(const hex::Level& level, hex::Coord from, Direction direction);

/// Moves the parts one place, and returns where they are now.
Parts nudge(Level& level, const Parts& parts, Direction direction);

}  // namespace sw
