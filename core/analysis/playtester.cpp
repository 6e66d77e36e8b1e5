#include "analysis/playtester.h"

#include <algorithm>

#include "hex/search/evaluate.h"

namespace sw {
namespace {

constexpr int kMovesBetweenChecks = 32;

/// A sort game with its bot, and what is particular to it.
class SortTable {
public:
    SortTable(const Level& level, const PlaytestPlan& plan)
        : start_(std::get<sort::Level>(level), plan.moveLimit),
          board_(start_),
          bot_(sort::makeBot(plan.bot)) {
        for (const Move& move : plan.opening) start_.play(std::get<sort::Move>(move));
        hidesItems_ =
            std::ranges::any_of(start_.piles(), [](const sort::Pile& pile) { return pile.faceDown != 0; });
        for (const sort::Container& container : std::get<sort::Level>(level).containers) {
            items_ += static_cast<int>(container.items.size());
        }
    }

    const sort::Board& board() const { return board_; }

    void restart(std::uint64_t /*dealSeed*/) {
        board_ = start_;
        bot_->restart();
    }

    bool makeMove(Random& random) {
        const auto move = hidesItems_ ? bot_->choose(board_.asSeen(), random) : bot_->choose(board_, random);
        if (move) board_.play(*move);
        return move.has_value();
    }

    /// The share of the items that have flown away or lie in a container of one color.
    double progress() const {
        int mixed = 0;
        for (const sort::Pile& pile : board_.piles()) mixed += pile.isUniform() ? 0 : pile.height;
        return 1 - static_cast<double>(mixed) / std::max(1, items_);
    }

    void record(Tally& /*tally*/) const {}

private:
    sort::Board start_;
    sort::Board board_;
    std::unique_ptr<sort::Bot> bot_;
    int items_ = 0;
    bool hidesItems_ = false;
};

/// The same for hex.
class HexTable {
public:
    HexTable(const Level& level, const PlaytestPlan& plan)
        : start_(std::get<hex::Level>(level), plan.moveLimit),
          board_(start_),
          bot_(hex::makeBot(plan.bot, start_.field())),
          dealsAnew_(dealsEachAttempt(level)),
          placedAt_(start_.layout().cellCount()),
          clears_(placedAt_.size()) {
        for (const Move& move : plan.opening) {
            if (lastOpening_) start_.play(*lastOpening_);
            lastOpening_ = std::get<hex::Move>(move);
        }
        events_.reserve(mostEventsInATurn(start_.layout()));
        cascadeLengths_.reserve(mostStepsInATurn(start_.layout()) + 1);
    }

    const hex::Board& board() const { return board_; }

    void restart(std::uint64_t dealSeed) {
        board_ = start_;
        if (dealsAnew_ && !lastOpening_) board_.dealAgain(dealSeed);
        if (dealsAnew_ && lastOpening_) board_.reseed(dealSeed);
        if (lastOpening_) board_.play(*lastOpening_);
        bot_->restart();
        std::ranges::fill(placedAt_, 0);
        std::ranges::fill(clears_, 0);
        cascadeLengths_.clear();
        peakTiles_ = board_.field().tiles();
    }

    bool makeMove(Random& random) {
        const auto [slot, cell] = *bot_->choose({board_.field(), board_.tray()}, random);
        placedAt_[cell] = board_.movesMade();
        peakTiles_ = std::max(peakTiles_, board_.field().tiles() + hex::heightOf(board_.tray()[slot]));
        events_.clear();
        const int steps = board_.place(slot, cell, &events_).steps;
        if (steps >= std::ssize(cascadeLengths_)) cascadeLengths_.resize(steps + 1);
        ++cascadeLengths_[steps];
        for (const hex::Event& event : events_) clears_[event.cell] += event.type == hex::Event::Type::Clear;
        return true;
    }

    double progress() const { return hex::goalShare(board_.field()); }

    void record(Tally& tally) const {
        tally.peakTiles.add(peakTiles_);
        tally.unfairDeals += board_.dealer().unfairDeals();
        for (int steps = 0; steps < std::ssize(cascadeLengths_); ++steps)
            tally.cascadeLengths.add(steps, cascadeLengths_[steps]);
        const bool isClogged = board_.status() == Status::Lost && board_.field().freeCells().empty();
        for (int cell = 0; cell < std::ssize(clears_); ++cell) {
            tally.clears.add(cell, clears_[cell]);
            tally.clogs.add(
                cell, isClogged && board_.field().isOpen(cell) ? board_.movesMade() - placedAt_[cell] : 0);
        }
    }

private:
    hex::Board start_;
    hex::Board board_;
    std::unique_ptr<hex::Bot> bot_;
    bool dealsAnew_;
    std::optional<hex::Move> lastOpening_;
    hex::Events events_;
    std::vector<int> placedAt_;
    std::vector<int> clears_;
    std::vector<int> cascadeLengths_;
    int peakTiles_ = 0;
};

template <class Table>
class TablePlaytester : public Playtester {
public:
    TablePlaytester(const Level& level, const PlaytestPlan& plan)
        : table_(level, plan), seed_(plan.seed), maxMoves_(plan.maxMoves) {}

    void play(std::int64_t first, std::int64_t end, Tally& tally, const Budget& budget) override {
        for (std::int64_t run = first; run < end && playToEnd(run, budget); ++run) {
            const auto& board = table_.board();
            ++tally.runs;
            tally.moves += board.movesMade();
            tally.capped += board.status() == Status::Playing && board.movesMade() >= maxMoves_;
            if (board.status() == Status::Won) {
                tally.winningMoves.add(board.movesMade());
            } else {
                tally.progressAtLoss.add(static_cast<int>(table_.progress() * 100));
            }
            table_.record(tally);
        }
    }

private:
    /// False if the budget ran out first.
    bool playToEnd(std::int64_t run, const Budget& budget) {
        Random random(seedForRun(seed_, run));
        table_.restart(random.next());
        for (int moves = 0;; ++moves) {
            if (moves % kMovesBetweenChecks == 0 && budget.exceededBy() != Limit::None) return false;
            const auto& board = table_.board();
            if (board.status() != Status::Playing || board.movesMade() >= maxMoves_ ||
                !table_.makeMove(random))
                return true;
        }
    }

    Table table_;
    std::uint64_t seed_;
    int maxMoves_;
};

}  // namespace

std::unique_ptr<Playtester> Playtester::of(const Level& level, const PlaytestPlan& plan) {
    if (std::holds_alternative<sort::Level>(level))
        return std::make_unique<TablePlaytester<SortTable>>(level, plan);
    return std::make_unique<TablePlaytester<HexTable>>(level, plan);
}

Tally playtest(const Level& level, const PlaytestPlan& plan, std::int64_t runs, const Budget& budget) {
    Tally tally;
    Playtester::of(level, plan)->play(0, runs, tally, budget);
    return tally;
}

}  // namespace sw
