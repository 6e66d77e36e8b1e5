#pragma once

#include <optional>
#include <vector>

#include "base/booster.h"
#include "base/game.h"
#include "hex/rules/dealer.h"
#include "hex/rules/field.h"

namespace sw::hex {

/// A game of hex-stack sort: the field, the tray and the dealer.
class Board {
public:
    using Move = hex::Move;

    /// Without `dealSeed` the level's own seed deals.
    explicit Board(const Level& level, MoveLimit limit = MoveLimit::Apply,
                   std::optional<std::uint64_t> dealSeed = std::nullopt);

    std::optional<Refusal> check(Move move) const;
    /// Plays a move that `check` passed, and appends what happened to `events`.
    Cascade play(Move move, Events* events = nullptr);
    /// The same for a cell known by its index.
    Cascade place(int slot, int cell, Events* events = nullptr);
    /// Replaces `moves` with the legal ones, by slot and then in cell order.
    void listMoves(std::vector<Move>& moves) const;

    /// Changes the stacks that are still to be spawned.
    void reseed(std::uint64_t dealSeed) { dealer_.reseed(dealSeed); }
    /// Before the first move: deals the game anew, the tray included.
    void dealAgain(std::uint64_t dealSeed);

    std::vector<int> targetsOf(Booster booster) const;
    void boost(Booster booster, int target);
    void liftMoveLimit() { moveLimit_.reset(); }

    Status status() const { return status_; }
    int movesMade() const { return movesMade_; }
    const Field& field() const { return field_; }
    const Layout& layout() const { return field_.layout(); }
    const StackArray& tray() const { return tray_; }
    const Dealer& dealer() const { return dealer_; }

private:
    /// Room for the dealer's trials. Its contents mean nothing, so assigning a board skips them.
    struct Scratch {
        explicit Scratch(const Field& like) : field(like) {}
        Scratch(const Scratch&) = default;
        Scratch(Scratch&&) = default;
        Scratch& operator=(const Scratch& /*other*/) {
            return *this;
        }  // NOLINT(bugprone-unhandled-self-assignment)
        Field field;
    };

    void endTurn();
    bool isTrayEmpty() const;

    Field field_;
    StackArray tray_;
    Dealer dealer_;
    Scratch scratch_;
    std::optional<int> moveLimit_;
    int movesMade_ = 0;
    Status status_ = Status::Playing;
};

static_assert(Game<Board>);

}  // namespace sw::hex
