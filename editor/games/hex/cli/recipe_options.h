#pragma once

#include <string>

#include "author/recipe.h"

namespace sw::cli {

/// What `generate hex` was given.
struct HexRecipeOptions {
    HexRecipe board;
    int radius = 2;
    /// A level's file.
    std::string shape;
    int difficulty = UnrolledRecipe().difficulty;
    bool spawns = false;
    double winRate = DealtRecipe().winRate;

    /// Throws FileError.
    Recipe recipe() const;
};

}  // namespace sw::cli
