#pragma once

#include "analysis/audience.h"
#include "base/features.h"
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

namespace hex {

/// Puts the recipe's mechanics on cells, the first of `likely` first, and sets the goal and the dealer to its
/// wishes. The same seed gives the same choices.
void scatter(Level& level, const HexRecipe& recipe, const std::vector<Coord>& likely, std::uint64_t seed);

/// Starts from a finished board and takes turns back: it un-clears runs, un-merges them onto neighbors,
/// and lifts a stack off into the queue. A turn is kept only if the rules, played forward, undo just that.
Attempt unroll(const UnrolledRecipe& recipe, Random& random, const Budget& budget);

/// Short enough to read out.
inline constexpr int kGreatestSeed = 999'999;
/// For a dealt level: finds a seed whose deal can be won, and stores the win.
bool storeAWin(sw::Level& level, Random& random, Budget budget);

/// Longer games would reach the bots' cap on moves.
inline constexpr int kMostDealtTiles = 20'000;

/// Crowds the board, and then turns up the tiers and the goal, until it is won as often as the
/// recipe asks. A level is kept only if, on runs that played no part in that, the 95% interval of its
/// win rate lies within five points of the target.
Attempt tune(const DealtRecipe& recipe, Random& random, const Budget& budget);

}  // namespace hex

}  // namespace sw
