#pragma once

#include <variant>

#include "games/hex/rules/level.h"
/// Edits to a hex level. Each may throw EditError.

namespace sw::hex {

/// Of a cell or a queued stack; empty for any other part.
Stack stackAt(const Level& level, const Part& part);
/// On top of a cell or a queued stack, which is made if it is not there.
void addTiles(Level& level, const Part& part, const Stack& tiles);
/// From the top. A queued stack goes with its last tile.
void removeTiles(Level& level, const Part& part, int count);
/// Returns the first one's new index.
int moveQueued(Level& level, const std::vector<int>& indices, int before);

/// Made if it is not there.
Cell& cellAt(Level& level, Coord at);
void removeCell(Level& level, Coord at);
/// Moves what is on the cells. What lay where it arrives takes the places that it left.
void shiftContents(Level& level, const std::vector<Coord>& cells, Coord offset);

/// The index after the last makes a tier like the last.
Tier& tierAt(Level& level, int index, ColorId firstColor);
/// A weight of 0 takes the color out of the tier.
void setWeight(Tier& tier, ColorId color, double weight);
double weightOf(const Tier& tier, ColorId color);
/// Dealing ends with the last tier.
void removeTier(Level& level, int index);
void requireGoal(const Goal& goal);

}  // namespace sw::hex
