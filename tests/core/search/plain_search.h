#pragma once

#include <optional>
#include <vector>

#include "level/board.h"

namespace sw::test {

struct PlainAnalysis {
    /// For each position, the start first: one board that is in it, and its shortest win.
    std::vector<sort::Board> boards;
    std::vector<std::optional<int>> distances;
    /// For each position, where each legal move leads.
    std::vector<std::vector<int>> successors;
};

/// Breadth-first search on the reference rules, with no shortcut but the contract's own sameness of boards.
PlainAnalysis analyzePlainly(const sort::Level& level);

/// By Gaussian elimination, so only for small graphs.
double plainRandomWinRate(const PlainAnalysis& analysis);

/// The shortest win of at most that many moves, by trying every line.
std::optional<int> shortestWinWithin(const hex::Board& board, int moves);

}  // namespace sw::test
