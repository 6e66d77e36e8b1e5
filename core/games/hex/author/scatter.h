#pragma once

#include "games/hex/author/recipe.h"

namespace sw::hex {

/// Puts the recipe's mechanics on cells, the first of `likely` first, and sets the goal and the dealer to its
/// wishes. The same seed gives the same choices.
void scatter(Level& level, const HexRecipe& recipe, const std::vector<Coord>& likely, std::uint64_t seed);

}  // namespace sw::hex
