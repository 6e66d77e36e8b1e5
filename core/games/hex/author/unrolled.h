#pragma once

#include "games/hex/author/recipe.h"

namespace sw::hex {

/// Starts from a finished board and takes turns back: it un-clears runs, un-merges them onto neighbors,
/// and lifts a stack off into the queue. A turn is kept only if the rules, played forward, undo just that.
Attempt unroll(const UnrolledRecipe& recipe, Random& random, const Budget& budget);

}  // namespace sw::hex
