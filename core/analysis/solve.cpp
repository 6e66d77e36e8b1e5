#include "analysis/solve.h"

#include "hex/search/solver.h"
#include "hex/search/tile_bound.h"
#include "sort/search/counts.h"
#include "sort/search/solver.h"

namespace sw {
namespace {

SolveResult improve(SolveResult known, const Board& board, const Budget& budget,
                    const SolveProgress& progress) {
    if (board.status() == Status::Won) return {.status = SolveStatus::Optimal};
    if (board.status() == Status::Lost)
        return {.status = SolveStatus::Unsolvable, .reason = "there is no legal move"};
    if (board.as<sort::Board>())
        return sort::solve(*board.as<sort::Board>(), std::move(known), budget, progress);
    return hex::solve(*board.as<hex::Board>(), std::move(known), budget, progress);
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

std::optional<std::string> whatIsAssumed(const LevelInfo& info) {
    const std::optional<Origin>& origin = info.origin;
    if (!origin || origin->assumed.empty()) return std::nullopt;
    std::string names;
    for (const std::string& name : origin->assumed) names += (names.empty() ? "" : " and ") + name;
    return names;
}

SolveResult solveFrom(const Board& board, const Budget& budget, const SolveProgress& progress) {
    return improve({}, board, budget, progress);
}

std::optional<std::string> whyCountsFail(const Level& level) {
    return std::visit([](const auto& kind) { return whyCountsFail(kind); }, level);
}

}  // namespace sw
