#pragma once

#include "base/features.h"
#include "base/random.h"
#include "games/sort/author/recipe.h"
#include "games/sort/rules/level.h"

namespace sw::sort {

/// Puts the mechanics where they are likely to leave a win. Each key lock brings its key. False if there is
/// no room.
bool scatter(Level& level, const MechanicCounts& counts, Random& random);

/// Deals the level's items anew over the places that they fill, well mixed if they can be: no container
/// of one color, no three alike in a row, and no more alike neighbors than a plain shuffle has on average.
/// Returns whether they are.
bool mix(Level& level, Random& random);

/// Swaps two items at random. False if the level is then not well mixed.
bool swapTwo(Level& level, Random& random);
/// Whether a key or a bomb lies in a top run, where it would be gone before the first move.
bool losesMarksAtOnce(const sw::Level& level);

/// Mixes a level, and swaps items for as long as that leads toward the recipe's ranges.
Attempt shuffleInto(const SortRecipe& recipe, Random& random, const Budget& budget);

}  // namespace sw::sort
