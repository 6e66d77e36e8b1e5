#pragma once

#include <optional>

#include "games/sort/rules/level.h"
#include "games/sort/search/position_counts.h"
#include "search/budget.h"
#include "search/tally.h"

namespace sw::sort {

/// What random play shows of a level whose graph is too large to walk.
struct Sample {
    /// Positions met in random play, by the moves played to reach them. Each was solved exactly.
    PositionCounts counts;
    /// Positions left out of the counts because they could not be decided in time.
    int undecided = 0;
    Tally randomPlay;
};

Sample sampleLevel(const Level& level, std::uint64_t seed, const Budget& budget);

}  // namespace sw::sort
