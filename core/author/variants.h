#pragma once

#include "author/aimed.h"

namespace sw {

/// The level, with a few edits that bring it to that higher win rate or near it. Nothing if none is found
/// that is clearly easier than `now`.
std::optional<AimedLevel> easierVersionOf(const Level& level, double now, double winRate,
                                          const Audience& audience, const Budget& budget);

/// A board of a pool is this close to its level's win rate.
inline constexpr double kPoolTolerance = 0.05;

/// Up to so many other boards on the level's layout, each with that win rate. `isWanted` may turn one down.
/// The level must be searchable, and must not deal each attempt anew.
std::vector<AimedLevel> poolFor(const Level& level, double winRate, int boards, const Audience& audience,
                                const Budget& budget, const std::function<bool(const Level&)>& isWanted);

}  // namespace sw
