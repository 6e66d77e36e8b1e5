#pragma once

// Whether what players did is more than chance. docs/players.md has the methods.

#include <span>

#include "base/figure_set.h"

namespace sw {

/// Whether any two differ, at 5% over all of the `tests` levels that are looked at.
bool winRatesDiffer(std::span<const PlayerRecord> arms, int tests);

/// How far the starters of one arm got.
struct ArmFunnel {
    std::string name;
    int starters = 0;
    /// The share of them who started each level of the main line.
    std::vector<double> reach;

    double levelsPerStarter() const;
};
/// Empty unless the set has arms, and is a cohort.
std::vector<ArmFunnel> armFunnelsOf(const FigureSet& set);
/// Whether the starters of one play more levels than those of another, at 5%.
bool funnelsDiffer(std::span<const ArmFunnel> arms);

/// How many left at one level.
struct Leaving {
    double share = 0;
    int players = 0;
    /// Attempts that were not won, for each player.
    double failures = 0;
};
/// For each level where clearly more leave than its failures explain, going by the others: the share that
/// they do explain.
std::vector<std::optional<double>> cliffsAmong(std::span<const Leaving> levels);

}  // namespace sw
