#include "search/solve.h"

#include "search/hex/solver.h"
#include "search/hex/supply.h"
#include "search/sort/counts.h"
#include "search/sort/solver.h"

namespace sw {
namespace {

SolveResult improve(SolveResult known, const Board& board, const Budget& budget,
                    const SolveProgress& progress) {
    if (board.status() == Status::Won) return {.status = SolveStatus::Optimal};
    if (board.status() == Status::Lost)
        return {.status = SolveStatus::Unsolvable, .reason = "there is no legal move"};
    if (board.asSort()) return sort::solve(*board.asSort(), std::move(known), budget, progress);
    return hex::solve(*board.asHex(), std::move(known), budget, progress);
}

}  // namespace

SolveResult solve(const Level& level, const Budget& budget, const SolveProgress& progress) {
    if (const auto reason = whyUnsearchable(level)) return {.reason = *reason};
    if (const auto reason = whyCountsFail(level))
        return {.status = SolveStatus::Unsolvable, .reason = *reason};

    SolveResult known;
    if (const std::optional<Line>& stored = infoOf(level).solution; stored && winsWith(level, *stored)) {
        known = {.status = SolveStatus::Solved, .solution = *stored};
    }
    return improve(std::move(known), Board(level, MoveLimit::Ignore), budget, progress);
}

SolveResult solveFrom(const Board& board, const Budget& budget, const SolveProgress& progress) {
    return improve({}, board, budget, progress);
}

std::optional<std::string> whyCountsFail(const Level& level) {
    return std::visit([](const auto& kind) { return whyCountsFail(kind); }, level);
}

}  // namespace sw
