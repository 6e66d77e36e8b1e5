#pragma once

#include <optional>
#include <vector>

#include "base/pack.h"

namespace sw {

/// For each level that has a win rate, the percent of attempts that are lost.
using Difficulties = std::vector<std::optional<double>>;

std::vector<double> targetsOf(const TargetCurve& curve, int levels);
/// The same with what its recipe's tags add. Empty without a curve.
std::vector<double> targetsOf(const Chapter& chapter, int levels);

/// The same curve as points, with a straight stroke drawn over it between two levels, counted from 0.
TargetCurve withStroke(TargetCurve curve, int levels, std::pair<int, int> from, std::pair<int, int> to);
/// The mean distance of the levels from their targets.
std::optional<double> meanMiss(const Difficulties& difficulties, const std::vector<double>& targets);

/// For each place, the level that should stand there. Those that are pinned or have no figure stay.
std::vector<int> orderToFit(const Difficulties& difficulties, const std::vector<bool>& pinned,
                            const std::vector<double>& targets);
/// With more targets than levels: the places to leave for new levels, so that the rest keep their order and
/// fit best. All lie after the last pinned level.
std::vector<int> gapsToFill(const Difficulties& difficulties, const std::vector<bool>& pinned,
                            const std::vector<double>& targets);

}  // namespace sw
