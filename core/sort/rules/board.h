#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/game.h"
#include "base/limits.h"
#include "sort/rules/level.h"

namespace sw::sort {

struct Event {
    enum class Type {
        Transfer,  ///< `count` items of `color` went from `container` to `to`
        Reveal,    ///< `count` items turned face up
        FlyAway,   ///< a complete container's `count` items of `color` flew away
        Leave,     ///< the container left the board
        Unlock,
    };
    Type type = Type::Transfer;
    int container = 0;
    int to = 0;
    ColorId color = kNoColor;
    int count = 0;

    friend bool operator==(const Event&, const Event&) = default;
};

/// A container during play.
struct Pile {
    std::array<ColorId, kMaxCapacity> places{};
    int height = 0;
    int capacity = 0;
    /// 0 once it is open.
    int lock = 0;
    std::uint32_t faceDown = 0;
    ColorId only = kNoColor;
    bool gone = false;
    bool startsRow = false;

    static Pile of(const Container& container);

    std::span<const ColorId> items() const { return {places.data(), static_cast<std::size_t>(height)}; }
    ColorId top() const { return height > 0 ? places[height - 1] : kNoColor; }
    int room() const { return capacity - height; }
    int topRun() const;
    bool isUniform() const { return topRun() == height; }
    bool isComplete() const { return height == capacity && isUniform(); }

    friend bool operator==(const Pile&, const Pile&) = default;
};

/// How many piles stand in each row that the designer laid out; empty if there are no such rows.
std::vector<int> authoredRows(std::span<const Pile> piles);
/// Rows that differ by one pile at most, the longer ones first.
std::vector<int> evenRows(int piles, int rows);

/// The rules of container sort, whole and plain. Every faster form is tested against this one.
class Board {
public:
    using Move = sort::Move;
    using Events = std::vector<Event>;

    explicit Board(const Level& level, MoveLimit limit = MoveLimit::Apply);

    std::optional<Refusal> check(Move move) const;
    /// Plays a move that `check` passed, and appends what happened to `events`.
    void play(Move move, Events* events = nullptr);
    /// Replaces `moves` with the legal ones, by source and then target.
    void listMoves(std::vector<Move>& moves) const;
    /// How many items a legal move carries.
    int itemsMoved(Move move) const;

    /// The board as a player knows it: each face-down item has a color that no level has, and that
    /// does not match its neighbors.
    Board asSeen() const;

    /// The booster: an empty one, as large as the largest.
    void addContainer();
    void liftMoveLimit() { moveLimit_.reset(); }

    Status status() const { return status_; }
    int movesMade() const { return movesMade_; }
    const Rules& rules() const { return rules_; }
    const std::vector<Pile>& piles() const { return piles_; }
    int size() const { return static_cast<int>(piles_.size()); }
    /// Completions that have flown away.
    int flown() const { return flown_; }

private:
    std::optional<Refusal> checkPiles(const Pile& from, const Pile& to) const;
    void reveal(int container, Events* events);
    void settle(Events* events);
    void removeCompleted(Events* events);
    bool openLocks(Events* events);
    bool isWon() const;
    bool hasLegalMove() const;

    Rules rules_;
    std::vector<Pile> piles_;
    std::optional<int> moveLimit_;
    int movesMade_ = 0;
    int flown_ = 0;
    Status status_ = Status::Playing;
};

static_assert(Game<Board>);

}  // namespace sw::sort
