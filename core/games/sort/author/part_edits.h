#pragma once

#include "base/random.h"
#include "games/sort/rules/mechanic.h"
#include "level/clipboard.h"
#include "level/tweak.h"

namespace sw::sort {

/// The containers that are among the parts, or hold one of them.
std::vector<int> containersOf(const Parts& parts);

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

/// For a mechanic's tool: the container that it touches, the bit of the item there, and what a click adds to
/// a count.
std::optional<int> holderAt(const Level& level, const Part& part);
std::uint32_t itemBitAt(const Level& level, const Part& part);
inline int stepOf(const Level& /*level*/, const Mechanic& /*mechanic*/) {
    return 1;
}

/// Swaps of two items' colors, and an extra container.
Tweaks tweaksOf(const Level& level, const Pins& pins, Random& random);

}  // namespace sw::sort
