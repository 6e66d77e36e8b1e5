#pragma once

#include "base/random.h"
#include "games/hex/rules/mechanic.h"
#include "level/clipboard.h"
#include "level/tweak.h"

namespace sw::hex {

/// The cell that is shown next in that direction. Across its rows the way zigzags, so as to keep straight.
Coord cellToward(const Level& level, Coord from, Direction direction);

/// Moves the contents of cells, or queued stacks, as `from` goes to `to`. Returns where they are now.
Parts carry(Level& level, const Parts& parts, const Part& from, const Part& to);
/// Adds the cell, or takes it away.
void shapeAt(Level& level, const Part& part, bool takesAway);

Parts allPartsOf(const Level& level);
void paintOne(Level& level, const Part& part, ColorId color);
/// The parts must exist, and be in their natural order.
void removeFrom(Level& level, const Parts& parts);
void removeTopsOf(Level& level, const Parts& parts);
bool copyParts(const Level& level, const Parts& parts, ClipboardData& clipboard);
Parts pasteInto(Level& level, const ClipboardData& clipboard, const Parts& selection);
Parts nudgeIn(Level& level, const Parts& parts, Direction direction);
/// Takes away what closes the part's place, or else a piece.
void eraseAt(Level& level, const Part& part);

/// For a mechanic's tool: the cell that it touches, the bit of the item there, and what a click adds to a
/// count.
std::optional<int> holderAt(const Level& level, const Part& part);
inline std::uint32_t itemBitAt(const Level& /*level*/, const Part& /*part*/) {
    return 0;
}
inline int stepOf(const Level& level, const Mechanic& mechanic) {
    return mechanic.countsTiles ? level.rules.clearAt : 1;
}

/// Changes to the stacks, the queue, the layers of obstacles, the tiers and the goal, and cells opened.
Tweaks tweaksOf(const Level& level, const Pins& pins, Random& random);

}  // namespace sw::hex
