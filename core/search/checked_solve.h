#pragma once

#include "base/game.h"
#include "search/solve_result.h"

namespace sw {

/// The result, or an unknown one if its win does not hold on the reference rules.
template <Game Board>
SolveResult replayed(Board board, SolveResult result) {
    if (!result.hasWin()) return result;
    for (const Move& move : result.solution) {
        const auto own = std::get<typename Board::Move>(move);
        if (board.check(own)) break;
        board.play(own);
        if (&move == &result.solution.back() && board.status() == Status::Won) return result;
    }
    return {.expanded = result.expanded, .reason = "the solver's win does not hold when it is replayed"};
}

/// Runs the game's own `solve` from any board that ignores the move limit, and replays each win that it
/// reports.
template <Game Board>
SolveResult checkedSolve(const Board& board, SolveResult known, const Budget& budget,
                         const SolveProgress& progress) {
    if (board.status() == Status::Won) return {.status = SolveStatus::Optimal};
    if (board.status() == Status::Lost)
        return {.status = SolveStatus::Unsolvable,
                .reason = board.movesMade() == 0 ? "there is no legal move" : "the game is lost"};
    SolveProgress relay;
    if (progress) relay = [&](const SolveResult& soFar) { progress(replayed(board, soFar)); };
    return replayed(board, solve(board, std::move(known), budget, relay));
}

}  // namespace sw
