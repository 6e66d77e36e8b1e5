#include "search/branching.h"

#include <algorithm>
#include <limits>

#include "analysis/solve.h"
#include "sort/search/position_graph.h"

namespace sw {
namespace {

constexpr int kNever = std::numeric_limits<int>::max();

/// What is known of the shortest win after one move.
struct Range {
    Move move;
    int least = 0;
    int most = kNever;

    bool isExact() const { return least == most; }
};

Branching judge(const std::vector<Range>& ranges) {
    Range best{.least = kNever};
    for (const Range& range : ranges) {
        best.least = std::min(best.least, range.least);
        best.most = std::min(best.most, range.most);
    }
    Branching branching;
    for (const Range& range : ranges) {
        MoveOutlook& outlook = branching.moves.emplace_back(MoveOutlook{range.move});
        if (range.least == kNever) outlook.verdict = Verdict::Fatal;
        if (range.most == kNever) continue;
        if (range.most == best.least) outlook.verdict = Verdict::Optimal;
        if (range.least > best.most) outlook.verdict = Verdict::Wasteful;
        if (range.isExact()) outlook.remaining = range.most;
        if (range.isExact() && best.isExact()) outlook.regret = range.most - best.most;
    }
    return branching;
}

void narrow(Range& range, Board board, const Budget& budget) {
    board.play(range.move);
    const SolveResult result = solveFrom(board, budget);
    range.least =
        result.status == SolveStatus::Unsolvable ? kNever : std::max(range.least, result.lowerBound);
    range.most = std::min(range.most, result.moves().value_or(kNever));
}

}  // namespace

int Branching::count(Verdict verdict) const {
    return static_cast<int>(std::ranges::count(moves, verdict, &MoveOutlook::verdict));
}

Branching branchingOf(const sort::Board& board, const sort::PositionGraph& graph) {
    std::vector<sort::Move> moves;
    board.listMoves(moves);
    std::vector<Range> ranges;
    for (const sort::Move move : moves) {
        sort::Board after = board;
        after.play(move);
        const int distance = graph.distanceOf(after).value_or(kNever);
        ranges.push_back({move, distance, distance});
    }
    return judge(ranges);
}

Branching branchingOf(const Board& board, const Budget& budget) {
    Line moves;
    board.listMoves(moves);
    std::vector<Range> ranges;
    for (const Move& move : moves) ranges.push_back({move});
    // The second pass gives the time that easy moves left over to the hard ones.
    for (int pass = 0; pass < 2; ++pass) {
        int open = static_cast<int>(std::ranges::count(ranges, false, &Range::isExact));
        for (Range& range : ranges) {
            if (!range.isExact() && budget.exceededBy() == Limit::None)
                narrow(range, board, budget.share(open--));
        }
    }
    return judge(ranges);
}

}  // namespace sw
