#pragma once

#include <functional>
#include <vector>

#include "analysis/audience.h"

namespace sw {

/// One of several playtests that are compared with each other.
struct Trial {
    PlaytestPlan plan;
    /// False to play a dealt level with its fairness window off.
    bool isFair = true;
    ModelRuns runs;
};

using Trials = std::vector<Trial>;
using TrialsProgress = std::function<void(const Trials&)>;

/// The level with its fairness window off; nothing if it has none.
std::optional<Level> withoutFairness(const Level& level);

/// The player model after each of the moves, played from the end of `opening`.
Trials moveTrials(const Line& opening, const Line& moves, std::uint64_t seed, const Pace& pace);

/// Takes the trials in turn, so that all of them sharpen together, until each has `runs` or the
/// budget is spent. `progress` hears of each round.
Trials runTrials(const Level& level, Trials trials, std::int64_t runs, const Budget& budget,
                 const TrialsProgress& progress = {});

}  // namespace sw
