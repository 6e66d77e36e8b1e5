#pragma once

#include <optional>
#include <string>
#include <variant>

#include "games/hex/author/recipe.h"
#include "games/sort/author/recipe.h"

namespace sw {

using RuleSet = std::variant<sort::Rules, hex::Rules>;
using Recipe = std::variant<SortRecipe, UnrolledRecipe, DealtRecipe>;

/// The rules for generated levels where a pack has none to go by, in the order of Level's alternatives.
inline constexpr std::array<RuleSet, std::variant_size_v<Level>> kUsualRules{
    sort::Rules{sort::MoveRule::Single, sort::WinRule::Full}, hex::Rules()};

/// Why no attempt can succeed, where that is plain from the numbers.
std::optional<std::string> whyImpossible(const Recipe& recipe);
/// Has the win rates that it asks for be theirs.
void aimAtAudience(Recipe& recipe, const Audience& audience);

/// The recipe must be possible. Unless the budget's time ends it, the seed decides the outcome.
Attempt attempt(const Recipe& recipe, std::uint64_t seed, const Budget& budget);

}  // namespace sw
