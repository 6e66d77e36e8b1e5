#pragma once

#include "games/sort/author/recipe.h"

namespace sw::sort {

/// Deals the level's items anew over the places that they fill, well mixed if they can be: no container
/// of one color, no three alike in a row, and no more alike neighbors than a plain shuffle has on average.
/// Returns whether they are.
bool mix(Level& level, Random& random);

/// Mixes a level, and swaps items for as long as that leads toward the recipe's ranges.
Attempt shuffleInto(const SortRecipe& recipe, Random& random, const Budget& budget);

}  // namespace sw::sort
