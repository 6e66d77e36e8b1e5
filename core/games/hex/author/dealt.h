#pragma once

#include "games/hex/author/recipe.h"

namespace sw::hex {

/// Longer games would reach the bots' cap on moves.
inline constexpr int kMostDealtTiles = 20'000;

/// Crowds the board, and then turns up the tiers and the goal, until it is won as often as the
/// recipe asks. A level is kept only if, on runs that played no part in that, the 95% interval of its
/// win rate lies within five points of the target.
Attempt tune(const DealtRecipe& recipe, Random& random, const Budget& budget);

}  // namespace sw::hex
