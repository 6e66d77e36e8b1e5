#include "analysis/outlook.h"

#include <algorithm>

#include "analysis/solve.h"

namespace sw {

bool hasOnlyLoopsLeft(const Board& board) {
    constexpr std::size_t kMostPositions = 1000;
    // A move from a tray cannot be taken back by another.
    if (board.traySize() > 0) return false;

    std::map<std::string, std::size_t> ids;
    std::vector<Board> boards;
    std::vector<std::vector<std::size_t>> predecessors;
    const auto idOf = [&](const Board& met) {
        const auto [entry, isNew] = ids.try_emplace(met.key(), boards.size());
        if (isNew) {
            boards.push_back(met);
            predecessors.emplace_back();
        }
        return entry->second;
    };
    std::vector<Move> moves;
    for (std::size_t id = idOf(board); id < boards.size(); ++id) {
        if (boards[id].status() != Status::Playing || boards.size() > kMostPositions) return false;
        boards[id].listMoves(moves);
        for (const Move move : moves) {
            Board next = boards[id];
            next.play(move);
            const std::size_t nextId = idOf(next);
            predecessors[nextId].push_back(id);
        }
    }
    std::vector<std::size_t> leadingBack{0};
    for (std::size_t found = 0; found < leadingBack.size(); ++found) {
        for (const std::size_t id : predecessors[leadingBack[found]]) {
            if (std::ranges::count(leadingBack, id) == 0) leadingBack.push_back(id);
        }
    }
    return leadingBack.size() == boards.size();
}

std::optional<int> losingMoveOf(const Board& start, const Line& line, int movesLeft, const Budget& budget) {
    constexpr double kSecondsForAPosition = 2;
    const auto standingAfter = [&](int moves) {
        Board board = start;
        playLine(board, Line(line.begin(), line.begin() + moves));
        return Standing{solveFrom(board, budget.within(kSecondsForAPosition))};
    };
    int lost = static_cast<int>(line.size());
    if (lost == 0 || !standingAfter(lost).isLostWith(movesLeft - lost)) return std::nullopt;
    int before = 0;
    while (lost - before > 1) {
        const int middle = (before + lost) / 2;
        (standingAfter(middle).isLostWith(movesLeft - middle) ? lost : before) = middle;
    }
    return standingAfter(before).isWinnableIn(movesLeft - before) ? std::optional(lost) : std::nullopt;
}

Outlook outlookOf(const PlaySession& play, const Standings& standings, bool isSearchable) {
    using enum Outlook::State;
    if (play.board().status() == Status::Won) return {Won};
    const int step = static_cast<int>(play.moves().size());
    const int limit = step + play.movesLeft();
    const auto isInReachAt = [&](int at) {
        return standings.contains(at) && standings.at(at).isWinnableIn(limit - at);
    };
    const auto isLostAt = [&](int at) {
        return standings.contains(at) && standings.at(at).isLostWith(limit - at);
    };
    const Standing* now = standings.contains(step) ? &standings.at(step) : nullptr;
    if (isInReachAt(step)) return {InReach, *now->result.moves(), now->result.isProven()};

    Outlook outlook;
    if (play.board().status() == Status::Lost) {
        outlook.state = hasExploded(play.board().marks()) ? Exploded
                        : play.movesLeft() > 0            ? NoMoves
                                                          : OutOfMoves;
    } else if (isLostAt(step)) {
        outlook.state = now->hasOnlyLoops ? OnlyLoops : OutOfReach;
    } else {
        return {!isSearchable || (now && now->result.limit != Limit::None) ? Undecided : Thinking};
    }
    int first = step;
    while (isLostAt(first - 1)) --first;
    if ((first == 0 && !play.isBoosted()) || isInReachAt(first - 1)) outlook.lostAt = first;
    return outlook;
}

}  // namespace sw
