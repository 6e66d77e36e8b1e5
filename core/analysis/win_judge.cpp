#include "analysis/win_judge.h"

#include "analysis/solve.h"
#include "base/limits.h"
#include "games/list_search.h"

namespace sw {

WinJudge::WinJudge(Board start, std::optional<int> moveLimit, Budget budget)
    : start_(std::move(start)), moveLimit_(moveLimit), budget_(std::move(budget)) {
    start_.visit([&]<Game Kind>(const Kind& game) {
        if (const std::shared_ptr finder = newWinFinder(game))
            hasAnyWin_ = [finder, each = budget_](const Board& board) {
                return finder->hasWin(*board.as<Kind>(), each);
            };
    });
}

std::optional<bool> WinJudge::hasWin(const Board& board, std::optional<int> moveLimit) {
    const int movesLeft = moveLimit.value_or(kMaxCount) - board.movesMade();
    if (board.status() != Status::Playing || movesLeft <= 0) return board.status() == Status::Won;
    if (const std::optional<bool> any = hasAnyWin_ ? hasAnyWin_(board) : std::nullopt;
        any && (!*any || !moveLimit))
        return any;
    const auto [entry, isNew] = solved_.try_emplace(board.key());
    if (isNew) entry->second = solveFrom(board, budget_);
    const SolveResult& result = entry->second;
    if (result.hasWin() && result.moves() <= movesLeft) return true;
    if (result.status == SolveStatus::Unsolvable || result.lowerBound > movesLeft) return false;
    return std::nullopt;
}

WinJudge::Ruling WinJudge::rulingOn(const Line& line) {
    const auto after = [&](int moves) {
        Board board = start_;
        for (const Move& move : std::span(line).first(moves)) board.play(move);
        return board;
    };
    int lost = static_cast<int>(line.size());
    Ruling ruling{hasWin(after(lost), moveLimit_)};
    if (ruling.hasWinLeft != false) return ruling;
    int before = 0;
    while (lost - before > 1) {
        const int middle = (before + lost) / 2;
        const std::optional<bool> wins = hasWin(after(middle), moveLimit_);
        // An open position may still come before the deciding move.
        (wins.value_or(true) ? before : lost) = middle;
    }
    if (lost == 0 || hasWin(after(before), moveLimit_) != true) return ruling;
    ruling.decidedAt = lost;
    ruling.isByTheLimit = moveLimit_ && hasWin(after(lost), std::nullopt) == true;
    return ruling;
}

}  // namespace sw
