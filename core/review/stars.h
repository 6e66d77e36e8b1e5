#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "analysis/audience.h"
#include "base/pack.h"
#include "base/star_thresholds.h"
#include "search/solve_result.h"

namespace sw {

/// "optimal", "bestKnown", "playerModel" or "override".
std::string_view basisNameOf(const StarThresholds& thresholds);

std::optional<StarBaseline> baselineOf(const SolveResult& result);

/// For a level that deals each attempt anew: the 10th percentile of the model's wins. If it has none, the
/// solver's win of one deal stands in.
std::optional<StarBaseline> dealtBaselineOf(const ModelRuns& runs, const SolveResult& result = {});

/// The defaults, under the producer's overrides.
std::optional<StarThresholds> thresholdsFor(const StarOverride& overrides,
                                            std::optional<StarBaseline> baseline, const StarRule& rule = {});

/// The shares of the wins that earn one, two and three stars.
std::array<double, 3> starShares(const Histogram& winningMoves, const StarThresholds& thresholds);

/// The thresholds under which the shares of the wins with three stars, and with two or more, come closest to
/// these. Three stars allow at least `best` moves, and two allow two more at least. Nothing without a win.
std::optional<StarThresholds> suggestThresholds(const Histogram& winningMoves, int best, double threeShare,
                                                double twoShare);

/// The shares of three stars, and of two or more, that are suggested unless the producer asks for others.
inline constexpr double kUsualThreeStarShare = 0.25;
inline constexpr double kUsualTwoStarShare = 0.7;

/// The seconds that keep that share of the wins which the level has without a timer. The runs must be from
/// `modelRunsOf`. Nothing without a win.
std::optional<int> suggestTimeLimit(const ModelRuns& play, const Pace& pace, double kept);
/// The move limit, of `best` or more, that brings the win rate closest to this. Nothing without a win.
std::optional<int> suggestMoveLimit(ModelRuns play, const Audience& audience, int best, double winRate);

}  // namespace sw
