#pragma once

#include "games/sort/rules/board.h"
#include "search/solve_result.h"

namespace sw::sort {

/// Improves on `known` from a board that is still in play, until it is proven or the budget is spent.
SolveResult solve(const Board& board, SolveResult known, const Budget& budget, const SolveProgress& progress);

}  // namespace sw::sort
