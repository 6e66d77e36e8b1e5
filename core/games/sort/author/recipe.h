#pragma once

#include "analysis/audience.h"
#include "base/features.h"
#include "base/random.h"
#include "level/attempt.h"
#include "search/budget.h"

namespace sw {

/// Shuffled containers, each level proven.
struct SortRecipe {
    int colors = 5;
    int capacity = 4;
    int spares = 2;
    sort::Rules rules;
    Range<int> moves{1, 1'000'000'000};
    Range<double> winRate{0, 1};
    /// The share of the items under a top one that are face down.
    double hidden = 0;
    /// Containers that are locked, for one completion, two and so on: all spares but the first, then full
    /// ones.
    int locks = 0;
    /// Spares that take one color only.
    int reserved = 0;
    MechanicCounts mechanics;
    Audience audience;
};

std::optional<std::string> objectionTo(const SortRecipe& recipe);

Attempt attemptAt(const SortRecipe& recipe, Random& random, const Budget& budget);

}  // namespace sw
