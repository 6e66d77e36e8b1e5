#pragma once

#include "base/outline.h"
#include "review/flags.h"

namespace sw {

/// What a level is made of, in the terms of a chapter's recipe.
struct LevelContents {
    /// The greatest; 0 in a game that has none.
    int capacity = 0;
    int colors = 0;
    /// Their keys. A lock stands for its key.
    Features mechanics;
};

LevelContents contentsOf(const Level& level);
/// Those that a recipe can bring in, of both games.
std::vector<const Property*> recipeMechanics();
std::string_view mechanicNameOf(std::string_view key);

/// `place` is in the chapter, from 0.
std::optional<Flag> flagOfRecipe(const LevelContents& contents, const ChapterRecipe& recipe, int place);

/// Fills what the recipe leaves open from the chapter's levels: their usual capacity, and where each mechanic
/// comes in.
ChapterRecipe completedBy(ChapterRecipe recipe, const std::vector<LevelContents>& levels);

}  // namespace sw
