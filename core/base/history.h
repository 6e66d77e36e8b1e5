#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/game.h"

namespace sw {

/// A game in progress. Undo replays the remaining moves from the start, so it restores everything
/// that a move can change (locks, face-down items, the deal) without a second set of rules.
template <Game Board>
class History {
public:
    using Move = Board::Move;

    explicit History(Board start) : start_(std::move(start)), board_(start_) {}

    const Board& board() const { return board_; }
    const std::vector<Move>& moves() const { return moves_; }

    /// Plays the move, or says why not and changes nothing.
    template <class... EventBuffer>
    std::optional<Refusal> play(const Move& move, EventBuffer... events) {
        if (const auto refusal = board_.check(move)) return refusal;
        board_.play(move, events...);
        moves_.push_back(move);
        return std::nullopt;
    }

    const Board& start() const { return start_; }
    /// So many moves can then be made without allocating.
    void reserve(std::size_t moves) { moves_.reserve(moves); }

    bool undo() {
        if (moves_.empty()) return false;
        moves_.pop_back();
        board_ = start_;
        for (const Move& move : moves_) board_.play(move);
        return true;
    }

private:
    Board start_;
    Board board_;
    std::vector<Move> moves_;
};

}  // namespace sw
