#pragma once

#include "level/board.h"
#include "search/branching.h"
#include "search/solve_result.h"

namespace sw {

/// The shortest win that can be found within the budget. A stored solution that wins is the first
/// one to beat.
SolveResult solve(const Level& level, const Budget& budget = {}, const SolveProgress& progress = {});

/// The same from a position. The board must ignore the move limit.
SolveResult solveFrom(const Board& board, const Budget& budget = {}, const SolveProgress& progress = {});

/// A budget under which the level's results are the same on every machine, and come within seconds.
Budget withFixedEffort(Budget budget, const Level& level);

/// What an import made up or left open, such as "rules and dealer". Such a level is never called unsolvable.
std::optional<std::string> whatIsAssumed(const LevelInfo& info);

/// Why the level cannot be won, if counting its pieces is enough to show that.
std::optional<std::string> whyCountsFail(const Level& level);

/// Solves after each move, sharing the budget out. The board must ignore the move limit.
Branching branchingOf(const Board& board, const Budget& budget);

}  // namespace sw
