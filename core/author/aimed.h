#pragma once

#include <functional>

#include "author/recipe.h"

namespace sw {

struct ScoredLevel {
    Level level;
    double score = 0;
};

/// Tries larger or smaller boards until a level's difficulty is close to the target. Returns all that it
/// made, the closest first. `isWanted` turns levels down before they are measured.
std::vector<ScoredLevel> aimAt(double target, const RuleSet& rules, std::uint64_t seed, const Budget& budget,
                               const std::function<bool(const Level&)>& isWanted);

}  // namespace sw
