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

/// The attempt's level, tuned until its lost games get that far. It keeps the win rate that it has, and what
/// else the recipe asks for; if it cannot, it is a miss.
Attempt withLossProgress(Attempt made, double progress, const Recipe& recipe, const Audience& audience,
                         std::uint64_t seed, const Budget& budget);

}  // namespace sw
