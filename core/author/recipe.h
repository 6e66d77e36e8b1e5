#pragma once

#include <optional>
#include <string>

#include "games/list_author.h"

namespace sw {

/// Why no attempt can succeed, where that is plain from the numbers.
std::optional<std::string> whyImpossible(const Recipe& recipe);
/// Has the win rates that it asks for be theirs.
void aimAtAudience(Recipe& recipe, const Audience& audience);

/// The recipe must be possible. Unless the budget's time ends it, the seed decides the outcome.
Attempt attempt(const Recipe& recipe, std::uint64_t seed, const Budget& budget);

}  // namespace sw
