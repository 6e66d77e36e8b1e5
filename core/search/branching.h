#pragma once

#include <array>
#include <optional>
#include <vector>

#include "level/board.h"
#include "search/budget.h"

namespace sw {

namespace sort {
class PositionGraph;
}

enum class Verdict { Optimal, Wasteful, Fatal, Unknown };

constexpr std::string_view nameOf(Verdict verdict) {
    return std::array{"optimal", "wasteful", "fatal", "unknown"}[static_cast<std::size_t>(verdict)];
}

struct MoveOutlook {
    Move move;
    Verdict verdict = Verdict::Unknown;
    /// The shortest win after the move, where that is proven.
    std::optional<int> remaining;
    /// How many moves it adds to the shortest win, where that is proven.
    std::optional<int> regret;
};

/// What each legal move of one position leads to, in the order of the board's moves.
struct Branching {
    std::vector<MoveOutlook> moves;

    int count(Verdict verdict) const;
};

/// Looks the moves up in a complete graph that holds the board.
Branching branchingOf(const sort::Board& board, const sort::PositionGraph& graph);

/// Solves after each move, sharing the budget out. The board must ignore the move limit.
Branching branchingOf(const Board& board, const Budget& budget);

}  // namespace sw
