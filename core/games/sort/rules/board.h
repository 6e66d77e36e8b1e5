#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/game.h"
#include "base/limits.h"
#include "games/sort/rules/level.h"

namespace sw::sort {

struct Completions;
struct Mechanic;

/// A container during play.
struct Pile {
    std::array<ColorId, kMaxCapacity> places{};
    int height = 0;
    int capacity = 0;
    /// 0 once that lock has opened.
    int lock = 0;
    std::uint32_t faceDown = 0;
    ColorId only = kNoColor;
    bool gone = false;
    bool startsRow = false;
    /// By any lock.
    bool isShut = false;

    static Pile of(const Container& container);

    std::span<const ColorId> items() const { return {places.data(), static_cast<std::size_t>(height)}; }
    ColorId top() const { return height > 0 ? places[height - 1] : kNoColor; }
    int room() const { return capacity - height; }
    int topRun() const {
        int below = height;
        while (below > 0 && places[below - 1] == places[height - 1]) --below;
        return height - below;
    }
    bool isUniform() const { return topRun() == height; }
    bool isComplete() const { return height == capacity && isUniform(); }
    /// Calls `visit(first, color, length)` for each, from the bottom.
    template <class Visit>
    void forEachRun(Visit visit) const {
        for (int first = 0, end = 0; first < height; first = end) {
            while (end < height && places[end] == places[first]) ++end;
            visit(first, places[first], end - first);
        }
    }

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

    explicit Board(const Level& level, MoveLimit limit = MoveLimit::Apply);

    std::optional<Refusal> check(Move move) const;
    /// Plays a move that `check` passed, and appends what happened to `events`.
    void play(Move move, Events* events = nullptr);
    /// Replaces `moves` with the legal ones, by source and then target.
    void listMoves(std::vector<Move>& moves) const;
    /// Whether a move could start there, were there a place for what it lifts.
    bool gives(int container) const;
    /// How many items a legal move carries.
    int itemsMoved(Move move) const;

    /// The board as a player knows it: each face-down item has a color that no level has, and that
    /// does not match its neighbors.
    Board asSeen() const;

    std::vector<int> targetsOf(Booster booster) const;
    std::vector<int> othersFor(Booster booster, int target) const;
    void boost(const Boost& boost, Events* events = nullptr);
    static bool suits(Booster booster) {
        return booster == Booster::Container || booster == Booster::Shuffle || booster == Booster::Unblock;
    }
    void liftMoveLimit() { moveLimit_.reset(); }
    void forfeit() { status_ = Status::Lost; }

    Status status() const { return status_; }
    int movesMade() const { return movesMade_; }
    const Rules& rules() const { return rules_; }
    const std::vector<Pile>& piles() const { return piles_; }
    /// By mechanic and then container. Empty unless one with no field of its own is in use.
    const std::vector<int>& values() const { return values_; }
    int size() const { return static_cast<int>(piles_.size()); }
    /// Completions that have flown away.
    int cleared() const { return flown_; }

    static Progress progress() { return {}; }

    static constexpr GameFacts facts() {
        return {.placeName = "container", .canLoop = true, .solvesQuickly = true};
    }
    int places() const { return size(); }
    static int traySize() { return 0; }
    Place place(int index) const;
    int valueAt(int container, const Mechanic& mechanic) const;
    /// For a mechanic with no field of its own, by its key.
    int valueAt(int container, std::string_view key) const;
    /// As authored; those of a list of items count only while `valueAt` has their bit.
    std::span<const Entry> entriesAt(int container, std::string_view key) const;
    std::span<const Entry> entriesAt(int container, const Mechanic& mechanic) const;
    template <class Visit>
    void forEachCovered(int container, std::string_view key, Visit visit) const {
        const std::span<const Entry> entries = entriesAt(container, key);
        const int items = entries.empty() ? 0 : valueAt(container, key);
        for (const Entry& entry : entries) {
            if ((items >> entry.at & 1) != 0) visit(entry);
        }
    }
    /// A bit for each container that a shut one waits for.
    std::uint64_t awaited() const;
    /// What the mechanics add to `disorderOf`.
    int disorder() const;
    static MoveEnds endsOf(Move move) { return {move.from, move.to}; }
    static Move moveBetween(MoveEnds ends) { return {ends.from, ends.to}; }
    /// After a transfer and a reveal, each container can open each lock, lose the marks of its items, fly
    /// away and leave.
    std::size_t mostEventsInAMove() const {
        return 3 + (values_.empty() ? 3 : 6 + 2 * kMaxCapacity) * piles_.size();
    }
    /// Whether a player would take it for the same board.
    bool repeats(const Board& earlier) const {
        return piles_ == earlier.piles_ && values_ == earlier.values_;
    }

    std::string key() const;
    Features features() const;
    std::size_t bytes() const {
        return sizeof(Board) + piles_.size() * sizeof(Pile) + values_.size() * sizeof(int);
    }

private:
    std::optional<Refusal> checkPiles(const Pile& from, const Pile& to) const;
    std::optional<Refusal> askMechanics(Move move) const;
    std::span<const int> valuesOf(int mechanic) const {
        return std::span(values_).subspan(mechanic * piles_.size(), piles_.size());
    }
    int& valueOf(int mechanic, int container) { return values_[mechanic * size() + container]; }
    /// Calls `visit(mechanic, index)` for each that the level uses.
    template <class Visit>
    void forEachUsed(Visit visit) const;
    void reveal(int container, Events* events);
    void settle(Events* events);
    void uncover(Events* events);
    Completions takeCompletions(Events* events);
    /// All of them if there are no `completions` to go by. Returns whether the container is now open.
    bool openLocks(int container, const Completions* completions, Events* events);
    bool hasLost(Events* events) const;
    void shuffle(int container, std::uint64_t seed, Events* events);
    void unblock(int container, std::optional<int> item, Events* events);
    bool isWon() const;
    bool hasLegalMove();

    Rules rules_;
    std::vector<Pile> piles_;
    std::vector<int> values_;
    /// By container; null unless `values_` is in use.
    std::shared_ptr<const std::vector<PropertyValues>> authored_;
    /// A bit for each mechanic that the level uses.
    std::uint32_t used_ = 0;
    std::optional<int> moveLimit_;
    int movesMade_ = 0;
    int flown_ = 0;
    int shutCount_ = 0;
    Status status_ = Status::Playing;
    /// The last move that was found to be legal.
    Move witness_;
};

static_assert(Game<Board>);

inline Board startOf(const Level& level, MoveLimit limit, std::optional<std::uint64_t> /*dealSeed*/) {
    return Board(level, limit);
}

}  // namespace sw::sort
