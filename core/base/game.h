#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/booster.h"
#include "base/features.h"
#include "base/palette.h"

namespace sw {

enum class Status { Playing, Won, Lost };

/// Play honors a level's move limit; search and analysis do not.
enum class MoveLimit { Apply, Ignore };

/// Why a move is illegal, by the numbers of the C interface. Mechanics state the rest.
enum class Refusal {
    GameOver = 1,
    NoSuchContainer = 2,
    SameContainer = 3,
    ContainerGone = 4,
    ContainerLocked = 5,
    SourceEmpty = 6,
    TargetFull = 7,
    TargetReserved = 8,
    ColorsDiffer = 9,
    NoSuchSlot = 10,
    SlotEmpty = 11,
    NoSuchCell = 12,
    CellClosed = 13,
    CellOccupied = 14,
    OtherGame = 15,
    RunDoesNotFit = 18,
    ContainerSealed = 19,
};

/// Null for a mechanic's own.
const char* wordsFor(Refusal refusal);
std::string_view nameOf(Status status);

/// Something that a move did. A place is a container, or a cell by its index in cell order.
struct Event {
    /// By the numbers of the C interface.
    enum class Type {
        Transfer = 0,  ///< `count` pieces of `color` went from `place` to `to`
        Clear = 1,     ///< `count` pieces of `color` cleared or flew away
        Crack = 2,     ///< wood or ice lost a layer, and has `count` left
        Open = 3,
        Reveal = 4,    ///< `count` items turned face up
        Leave = 5,     ///< the container left the board
        Blast = 6,     ///< a blast removed the cell's stack of `count` tiles
        Mow = 7,       ///< grass lost a layer, and has `count` left
        Unlock = 8,    ///< one of the container's locks opened, and another still shuts it
        Collect = 9,   ///< the key on item `to` was collected
        Defuse = 10,   ///< the bomb on item `to` was defused
        Explode = 11,  ///< the bomb on item `to` went off
    };

    Type type = Type::Transfer;
    int place = 0;
    int to = 0;
    ColorId color = kNoColor;
    int count = 0;
    /// The index of its step within a cascade.
    int chain = 0;

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

/// A container, a cell or a tray slot, as it is now.
struct Place {
    /// By the numbers of the C interface.
    enum class State { Open = 0, Wood = 1, Ice = 2, Lock = 3, Ad = 4, Gone = 5 };

    Stack pieces;
    State state = State::Open;
    /// The layers left, or the count that opens its lock.
    int strength = 0;
    int capacity = 0;
    ColorId only = kNoColor;
    std::uint32_t faceDown = 0;
    int q = 0;
    int r = 0;
};

/// What the player is shown of the goal. A game that has none to count toward needs 0.
struct Progress {
    int done = 0;
    int needed = 0;
};

/// A move in the terms that both games share: from a container or a tray slot, to a place.
struct MoveEnds {
    int from = 0;
    int to = 0;
};

/// What shared code may ask about a game, in place of asking which game it is.
struct GameFacts {
    /// What a move ends on, such as "container".
    std::string_view placeName;
    /// Moves take a stack from a tray, whose slots are numbered on from the places. A player drags them.
    bool hasTray = false;
    /// A move can lead back to an earlier position.
    bool canLoop = false;
    /// Solving a position takes so little time that every move of a line can be judged unasked.
    bool solvesQuickly = false;
    /// Pieces are seen against the cells of a board, and not against the background alone.
    bool hasCells = false;
};

/// A board that changes only through moves. `check` is pure, and `play` takes only what it passed.
template <class Board>
concept Game = std::copyable<Board> && requires(Board board, const Board seen, Board::Move move,
                                                std::vector<typename Board::Move> moves, Events events) {
    { seen.status() } -> std::same_as<Status>;
    { seen.movesMade() } -> std::same_as<int>;
    { seen.check(move) } -> std::same_as<std::optional<Refusal>>;
    seen.listMoves(moves);
    board.play(move, &events);
    // Where a booster would work now; just 0 for one that needs no target.
    { seen.targetsOf(Booster()) } -> std::same_as<std::vector<int>>;
    // What `other` may be with that target.
    { seen.othersFor(Booster(), 0) } -> std::same_as<std::vector<int>>;
    board.boost(Boost());
    { seen.facts() } -> std::same_as<GameFacts>;
    { seen.places() + seen.traySize() } -> std::same_as<int>;
    { seen.place(0) } -> std::same_as<Place>;
    { seen.endsOf(move) } -> std::same_as<MoveEnds>;
    { seen.moveBetween(MoveEnds()) } -> std::same_as<typename Board::Move>;
    // Everything that the rest of the game depends on, exactly, whatever the order of interchangeable parts.
    { seen.key() } -> std::same_as<std::string>;
    { seen.features() } -> std::same_as<Features>;
};

/// For `key`.
void appendNumber(std::string& key, std::uint64_t number);

}  // namespace sw
