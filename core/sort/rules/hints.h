#pragma once

#include <cstdint>
#include <optional>
#include <unordered_set>

#include "base/pack.h"
#include "sort/rules/board.h"

namespace sw::sort {

/// The hint that many games ship: the first legal move onto a non-empty container, else the first
/// legal move. It often leads in circles.
std::optional<Move> classicHint(const Board& board);

/// How far a board looks from being sorted; lower is better.
int disorderOf(const Board& board);

/// Boards that a game has been through, whatever the order of their containers. It keeps hashes,
/// which is good enough for advice and never used for a proof.
class SeenBoards {
public:
    /// Whether the board is new.
    bool add(const Board& board) { return hashes_.insert(hashOf(board)).second; }
    bool contains(const Board& board) const { return hashes_.contains(hashOf(board)); }
    void clear() { hashes_.clear(); }

private:
    static std::uint64_t hashOf(const Board& board);

    std::unordered_set<std::uint64_t> hashes_;
};

/// The move that leaves the least disorder, among those to a board not yet seen.
std::optional<Move> guidedHint(const Board& board, const SeenBoards& seen);

/// The classic or the guided hint, after those moves from that board.
std::optional<Move> hintAfter(Board board, const Line& made, HintKind kind);

}  // namespace sw::sort
