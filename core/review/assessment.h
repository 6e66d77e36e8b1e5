#pragma once

#include "review/stars.h"

namespace sw {

/// A level solved, with the star thresholds that follow.
struct Assessment {
    SolveResult result;
    std::optional<StarThresholds> stars;
    /// Nothing without a win, or where the overrides make the bots needless.
    std::optional<StarBaseline> baseline;
};

using AssessmentProgress = std::function<void(const Assessment&)>;

Assessment assess(const Level& level, const Budget& budget, const StarRule& rule = {},
                  const AssessmentProgress& progress = {});

/// A budget under which the level's results are the same on every machine, and come within seconds.
Budget withFixedEffort(Budget budget, const Level& level);

/// The thresholds alone, with a fixed effort.
std::optional<StarThresholds> starThresholdsOf(const Level& level, const Budget& budget,
                                               const StarRule& rule);

/// Puts what was found into the level: the win, and its length if that is proven shortest. What
/// the result shows to be wrong is removed. Returns whether anything changed.
bool storeResult(Level& level, const SolveResult& result);

}  // namespace sw
