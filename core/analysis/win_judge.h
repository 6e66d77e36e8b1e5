#pragma once

#include <functional>
#include <map>

#include "level/board.h"
#include "search/solve_result.h"

namespace sw {

/// Proves whether a win is left, at the positions of many games from one start.
class WinJudge {
public:
    /// The board must ignore the move limit. Each position gets the whole effort of the budget.
    WinJudge(Board start, std::optional<int> moveLimit, Budget budget);

    struct Ruling {
        /// At the end of the line. Nothing if that is not proven.
        std::optional<bool> hasWinLeft;
        /// The first move, from 1, after which none was left, if that is proven.
        std::optional<int> decidedAt;
        /// Whether it would have left one without the move limit.
        bool isByTheLimit = false;
    };
    Ruling rulingOn(const Line& line);

private:
    std::optional<bool> hasWin(const Board& board, std::optional<int> moveLimit);

    Board start_;
    std::optional<int> moveLimit_;
    Budget budget_;
    /// The game's quick way, if it has one for this board.
    std::function<std::optional<bool>(const Board&)> hasAnyWin_;
    std::map<std::string, SolveResult> solved_;
};

}  // namespace sw
