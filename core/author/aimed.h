#pragma once

#include "author/recipe.h"
#include "base/pack.h"

namespace sw {

/// A place in a chapter that wants a level.
struct Gap {
    /// From 0.
    int place = 0;
    /// The percent of attempts that are to be lost.
    double difficulty = 0;
    ChapterRecipe recipe;
    RuleSet rules;
    Audience audience;
};

struct AimedLevel {
    Level level;
    double difficulty = 0;
};

/// Tries larger or smaller boards of the recipe, and tunes the closest. `isWanted` turns levels down before
/// they are measured.
std::optional<AimedLevel> aimAt(const Gap& gap, std::uint64_t seed, const Budget& budget,
                                const std::function<bool(const Level&)>& isWanted);

}  // namespace sw
