#pragma once

#include <string_view>

#include "games/list_author.h"
#include "level/level.h"

/// Edits to chosen parts of a level of either kind. Each may throw EditError.

namespace sw {

/// Those that the level has, in their natural order.
Parts existing(const Level& level, Parts parts);
Parts everythingIn(const Level& level);

/// Recolors an item, tops a container or a stack up, or adds the color to a tier or the goal.
void paint(Level& level, const Parts& parts, std::string_view color);
/// Cells are cleared, and removed if they were clear already.
void remove(Level& level, const Parts& parts);
/// One piece off each container or stack.
void removeTops(Level& level, const Parts& parts);

/// Moves the parts one place, and returns where they are now.
Parts nudge(Level& level, const Parts& parts, Direction direction);

/// Where the level has both colors, they trade places.
void recolor(Level& level, std::string_view from, std::string_view to);

}  // namespace sw
