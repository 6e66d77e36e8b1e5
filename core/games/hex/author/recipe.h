#pragma once

#include "analysis/audience.h"
#include "base/mechanic_counts.h"
#include "base/random.h"
#include "level/attempt.h"
#include "search/budget.h"

namespace sw {

/// What both kinds of hex level are made from.
struct HexRecipe {
    std::vector<hex::Coord> shape = hex::hexagon(2);
    int colors = 4;
    int tiles = 60;
    hex::Rules rules;
    MechanicCounts mechanics;
    /// Whether `tiles` is a goal in points.
    bool countsPoints = false;
    hex::DrawRule draw = hex::DrawRule::Runs;
};

/// A fixed queue, found by playing backwards from the finished board.
struct UnrolledRecipe : HexRecipe {
    static constexpr int kHardest = 5;

    /// From 1.
    int difficulty = 3;
};

/// Spawn tiers, tuned to a win rate.
struct DealtRecipe : HexRecipe {
    double winRate = 0.6;
    /// Whether cells may be taken away.
    bool reshapes = true;
    Audience audience;
};

std::optional<std::string> objectionTo(const UnrolledRecipe& recipe);
std::optional<std::string> objectionTo(const DealtRecipe& recipe);
Attempt attemptAt(const UnrolledRecipe& recipe, Random& random, const Budget& budget);
Attempt attemptAt(const DealtRecipe& recipe, Random& random, const Budget& budget);
UnrolledRecipe recipeAt(int rung, const hex::Rules& rules, const Ingredients& ingredients);

}  // namespace sw
