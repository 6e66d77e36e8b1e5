#include "analysis/solve.h"

#include <algorithm>

#include "analysis/playtester.h"
#include "games/list_search.h"
#include "search/checked_solve.h"

namespace sw {
namespace {

SolveResult improve(SolveResult known, const Board& board, const Budget& budget,
                    const SolveProgress& progress) {
    return board.visit(
        [&](const auto& game) { return checkedSolve(game, std::move(known), budget, progress); });
}

void narrow(WinLength& range, Board board, const Budget& budget) {
    board.play(range.move);
    const SolveResult result = solveFrom(board, budget);
    range.least = result.status == SolveStatus::Unsolvable ? WinLength::kNever
                                                           : std::max(range.least, result.lowerBound);
    range.most = std::min(range.most, result.moves().value_or(WinLength::kNever));
}

}  // namespace

SolveResult solve(const Level& level, const Budget& budget, const SolveProgress& progress) {
    if (const auto reason = whyUnsearchable(level)) return {.reason = *reason};
    // That a stand-in cannot win proves nothing about the game's level.
    const std::optional<std::string> assumed = whatIsAssumed(infoOf(level));
    const SolveResult open{.reason = "no win was found, but the game's files do not give its " +
                                     assumed.value_or("")};
    if (const auto reason = whyCountsFail(level))
        return assumed ? open : SolveResult{.status = SolveStatus::Unsolvable, .reason = *reason};

    SolveResult known;
    if (const std::optional<Line>& stored = infoOf(level).solution; stored && winsWith(level, *stored)) {
        known = {.status = SolveStatus::Solved, .solution = *stored};
    }
    const SolveResult result = improve(std::move(known), Board(level, MoveLimit::Ignore), budget, progress);
    return assumed && result.status == SolveStatus::Unsolvable ? open : result;
}

Budget withFixedEffort(Budget budget, const Level& level) {
    budget.effort = effortsOf(level).fixed;
    return budget;
}

std::optional<std::string> whatIsAssumed(const LevelInfo& info) {
    const std::optional<Origin>& origin = info.origin;
    if (!origin || origin->assumed.empty()) return std::nullopt;
    std::string names;
    for (const std::string& name : origin->assumed)
        names += (names.empty() ? "" : &name == &origin->assumed.back() ? " and " : ", ") + name;
    return names;
}

SolveResult solveFrom(const Board& board, const Budget& budget, const SolveProgress& progress) {
    return improve({}, board, budget, progress);
}

std::optional<std::string> whyCountsFail(const Level& level) {
    return std::visit([](const auto& kind) { return whyCountsFail(kind); }, level);
}

Branching branchingOf(const Board& board, const Budget& budget) {
    Line moves;
    board.listMoves(moves);
    std::vector<WinLength> ranges;
    for (const Move& move : moves) ranges.push_back({move});
    // The second pass gives the time that easy moves left over to the hard ones.
    for (int pass = 0; pass < 2; ++pass) {
        int open = static_cast<int>(std::ranges::count(ranges, false, &WinLength::isExact));
        for (WinLength& range : ranges) {
            if (!range.isExact() && budget.exceededBy() == Limit::None)
                narrow(range, board, budget.share(open--));
        }
    }
    return judge(ranges);
}

}  // namespace sw
