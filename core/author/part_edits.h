/// Edits to chosen parts of a level of either kind. Each may throw EditError.

#pragma once

#include <string_view>

#include "base/edit_error.h"
#include "base/part.h"
#include "games/list_author.h"
#include "level/clipboard.h"
#include "level/level.h"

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

/// Nothing if none of the parts can be copied.
std::optional<ClipboardData> clip(const Level& level, const Parts& parts);

/// Cells go where they were, or start at the first that is selected. All else goes after the last selected
/// part, items on top of its container and the ones that follow. Returns the new parts. Throws EditError.
Parts paste(Level& level, const ClipboardData& clipboard, const Parts& selection);

}  // namespace sw
