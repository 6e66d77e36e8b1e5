#pragma once

#include "mapping/guess.h"
#include "search/budget.h"

namespace sw {

/// What the user says of a sort game; it comes before a profile or a guess.
struct SortWishes {
    bool hasProfile = false;
    /// Empty containers that the files leave out.
    int spares = 0;
    std::optional<sort::MoveRule> move;
    std::optional<sort::WinRule> win;
    /// For all searches of one level.
    double seconds = 10;
};

/// Decides the capacity, the order and the rules over all levels together, and says why.
void settleSortReading(Guess& guess, const std::vector<const DataNode*>& levels, const SortWishes& wishes,
                       const Budget& budget);

}  // namespace sw
