#pragma once

#include <concepts>
#include <optional>
#include <string_view>
#include <vector>

namespace sw {

enum class Status { Playing, Won, Lost };

/// Play honors a level's move limit; search and analysis do not.
enum class MoveLimit { Apply, Ignore };

/// Why a move is illegal. The C interface gives these out as numbers, so new ones go last.
enum class Refusal {
    GameOver,
    NoSuchContainer,
    SameContainer,
    ContainerGone,
    ContainerLocked,
    SourceEmpty,
    TargetFull,
    TargetReserved,
    ColorsDiffer,
    NoSuchSlot,
    SlotEmpty,
    NoSuchCell,
    CellClosed,
    CellOccupied,
    OtherGame,
};

std::string_view describe(Refusal refusal);
std::string_view nameOf(Status status);

/// A board that changes only through moves. `check` is pure, and `play` takes only what it passed.
template <class Board>
concept Game = std::copyable<Board> && requires(Board board, const Board seen, Board::Move move,
                                                std::vector<typename Board::Move> moves) {
    { seen.status() } -> std::same_as<Status>;
    { seen.movesMade() } -> std::same_as<int>;
    { seen.check(move) } -> std::same_as<std::optional<Refusal>>;
    seen.listMoves(moves);
    board.play(move);
};

}  // namespace sw
