#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "search/budget.h"
#include "sort/rules/level.h"

namespace sw::sort {

/// A small change to a level, with what is proven about the outcome.
struct Tweak {
    /// Two items trade places; without them, an empty container is added.
    std::optional<std::pair<Spot, Spot>> swap;
    /// The length of a win after it.
    int moves = 0;
    bool isOptimal = true;
    std::optional<double> randomWinRate;
};

Level applied(Level level, const Tweak& tweak);
std::string describe(const Level& level, const Tweak& tweak);

/// The winnable tweaks found so far, the best first.
struct TweakResults {
    std::vector<Tweak> tweaks;
    int tried = 0;
    int candidates = 0;
};

using TweakProgress = std::function<void(const TweakResults&)>;

/// The extra container and the single swaps that make an unsolvable level solvable; longest win first,
/// since that keeps most of the puzzle.
TweakResults findRepairs(const Level& level, const Budget& budget, const TweakProgress& progress = {});

/// The single swaps that leave the level winnable, by rising random win rate.
TweakResults rankSwaps(const Level& level, const Budget& budget, const TweakProgress& progress = {});

}  // namespace sw::sort
