#pragma once

#include <memory>

#include "games/sort/rules/board.h"
#include "search/win_finder.h"

namespace sw::sort {

/// Null for a board that only the solver can judge.
std::unique_ptr<WinFinder<Board>> newWinFinder(const Board& start);

}  // namespace sw::sort
