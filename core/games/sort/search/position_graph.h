#pragma once

#include <functional>
#include <optional>

#include "games/sort/rules/board.h"
#include "games/sort/search/position_counts.h"
#include "search/branching.h"
#include "search/budget.h"

namespace sw::sort {

/// Every position that can be reached from a board, each with its distance to a win.
class PositionGraph {
public:
    /// The board must ignore the move limit.
    PositionGraph(const Board& start, const Budget& budget);

    /// When false, only `limit` and `positionsSeen` mean anything.
    bool isComplete() const { return limit_ == Limit::None; }
    Limit limit() const { return limit_; }
    std::uint64_t positionsSeen() const { return positionsSeen_; }

    const PositionCounts& counts() const { return counts_; }
    double randomWinRate() const { return randomWinRate_; }
    /// The shortest win from a board that was reached from the start; nothing if it has none.
    std::optional<int> distanceOf(const Board& board) const;

private:
    template <class Packed, bool HasBombs>
    class Explorer;
    class PlainExplorer;

    Limit limit_ = Limit::None;
    std::uint64_t positionsSeen_ = 0;
    PositionCounts counts_;
    double randomWinRate_ = 0;
    std::vector<int> distances_;
    std::function<std::uint32_t(const Board&)> idOf_;
};

/// Looks the moves up in a complete graph that holds the board.
Branching branchingOf(const Board& board, const PositionGraph& graph);

}  // namespace sw::sort
