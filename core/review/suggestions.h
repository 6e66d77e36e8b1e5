#pragma once

#include "analysis/audience.h"
#include "review/stars.h"

namespace sw {

/// The thresholds under which the shares of the wins with three stars, and with two or more, come closest to
/// these. Three stars allow at least `best` moves, and two allow two more at least. Nothing without a win.
std::optional<StarThresholds> suggestThresholds(const Histogram& winningMoves, int best, double threeShare,
                                                double twoShare);

/// The move limit, of `best` or more, that brings the win rate closest to this. Nothing without a win.
std::optional<int> suggestMoveLimit(ModelRuns play, const Audience& audience, int best, double winRate);

}  // namespace sw
