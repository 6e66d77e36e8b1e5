#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/pack.h"
#include "games/sort/rules/board.h"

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
    bool add(const Board& board);
    bool contains(const Board& board) const { return slots_[slotFor(hashOf(board))] != 0; }
    void clear();

private:
    /// Never 0, which marks a free slot.
    static std::uint64_t hashOf(const Board& board);
    std::size_t slotFor(std::uint64_t hash) const;

    /// Flat, since bots add a board for every move.
    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(256);
    std::size_t count_ = 0;
};

/// The move that leaves the least disorder, among those to a board not yet seen.
std::optional<Move> guidedHint(const Board& board, const SeenBoards& seen);

/// The classic or the guided hint, after those moves from that board.
std::optional<Move> hintAfter(Board board, const Line& made, HintKind kind);

}  // namespace sw::sort
