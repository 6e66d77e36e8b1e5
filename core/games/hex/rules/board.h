#pragma once

#include <optional>
#include <vector>

#include "base/booster.h"
#include "base/game.h"
#include "games/hex/rules/dealer.h"
#include "games/hex/rules/field.h"

namespace sw::hex {

struct Mechanic;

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
    Cascade putDown(int slot, int cell, Events* events = nullptr);
    /// Replaces `moves` with the legal ones, by slot and then in cell order.
    void listMoves(std::vector<Move>& moves) const;

    /// Changes the stacks that are still to be spawned.
    void reseed(std::uint64_t dealSeed) { dealer_.reseed(dealSeed); }
    /// Before the first move: deals the game anew, the tray included.
    void dealAgain(std::uint64_t dealSeed);

    std::vector<int> targetsOf(Booster booster) const;
    std::vector<int> othersFor(Booster booster, int target) const;
    void boost(const Boost& boost, Events* events = nullptr);
    static bool suits(Booster booster) {
        return booster == Booster::Hammer || booster == Booster::Refresh || booster == Booster::Cell ||
               booster == Booster::Swap;
    }
    void liftMoveLimit() { moveLimit_.reset(); }
    void forfeit() { status_ = Status::Lost; }

    Status status() const { return status_; }
    int movesMade() const { return movesMade_; }
    const Field& field() const { return field_; }
    const Layout& layout() const { return field_.layout(); }
    const StackArray& tray() const { return tray_; }
    const Dealer& dealer() const { return dealer_; }
    int cleared() const { return field_.cleared(); }

    Progress progress() const;

    static constexpr GameFacts facts() { return {.placeName = "cell", .hasTray = true, .hasCells = true}; }
    int places() const { return layout().cellCount(); }
    int traySize() const { return tray_.size(); }
    Place place(int index) const;
    int valueAt(int cell, const Mechanic& mechanic) const;
    static std::span<const Entry> entriesAt(int /*cell*/, const Mechanic& /*mechanic*/) { return {}; }
    MoveEnds endsOf(Move move) const { return {move.slot, layout().indexOf(move.cell).value_or(-1)}; }
    Move moveBetween(MoveEnds ends) const;
    /// A step has at most a few events for each run that it removes.
    std::size_t mostEventsInAMove() const { return 9 * static_cast<std::size_t>(mostStepsInATurn(layout())); }
    /// Every move uses up a stack.
    static bool repeats(const Board& /*earlier*/) { return false; }

    std::string key() const;
    Features features() const { return layout().features; }
    /// Two fields, and a key that is shorter than one.
    std::size_t bytes() const {
        return sizeof(Board) + 3 * (places() + traySize()) * (layout().maxRuns * sizeof(Run) + 8);
    }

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

inline Board startOf(const Level& level, MoveLimit limit, std::optional<std::uint64_t> dealSeed) {
    return Board(level, limit, dealSeed);
}

}  // namespace sw::hex
