// The games' edits, tweaks and recipes.
#pragma once

#include "games/hex/author/compose.h"
#include "games/hex/author/part_edits.h"
#include "games/hex/author/recipe.h"
#include "games/sort/author/compose.h"
#include "games/sort/author/list_edits.h"
#include "games/sort/author/part_edits.h"
#include "games/sort/author/recipe.h"

namespace sw {

static_assert(GameAuthoring<sort::Level> && GameAuthoring<hex::Level>);

using Recipe = std::variant<SortRecipe, UnrolledRecipe, DealtRecipe>;

/// The rules for generated levels where a pack has none to go by, in the order of Level's alternatives.
inline constexpr std::array<RuleSet, std::variant_size_v<Level>> kUsualRules{
    sort::Rules{sort::MoveRule::Single, sort::WinRule::Full}, hex::Rules()};

}  // namespace sw
