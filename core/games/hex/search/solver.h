#pragma once

#include "games/hex/rules/board.h"
#include "search/solve_result.h"

namespace sw::hex {

/// Improves on `known` from a board that is still in play, until it is proven or the budget is spent.
/// It sees the whole deal, which no player does.
SolveResult solve(const Board& board, SolveResult known, const Budget& budget, const SolveProgress& progress);

}  // namespace sw::hex
