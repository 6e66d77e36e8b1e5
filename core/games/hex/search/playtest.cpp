#include <algorithm>

#include "games/hex/search/bots.h"

namespace sw::hex {
namespace {

class Table {
public:
    Table(const Level& level, const PlaytestPlan& plan)
        : start_(level, plan.moveLimit),
          board_(start_),
          bot_(makeBot(plan.bot, start_)),
          dealsAnew_(dealsEachAttempt(level)),
          placedAt_(start_.layout().cellCount()),
          clears_(placedAt_.size()) {
        for (const sw::Move& move : plan.opening) {
            if (lastOpening_) start_.play(*lastOpening_);
            lastOpening_ = std::get<Move>(move);
        }
        events_.reserve(start_.mostEventsInAMove());
        cascadeLengths_.reserve(mostStepsInATurn(start_.layout()) + 1);
    }

    const Board& board() const { return board_; }
    Bot& bot() { return *bot_; }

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

    std::size_t choices() const {
        std::size_t stacks = 0;
        for (int slot = 0; slot < board_.tray().size(); ++slot) stacks += !board_.tray()[slot].empty();
        return stacks * board_.field().freeCells().size();
    }

    const Events& events() const { return events_; }

    std::optional<Move> makeMove(Random& random) {
        const std::optional<Placement> chosen = bot_->choose({board_.field(), board_.tray()}, random);
        if (!chosen) return std::nullopt;
        const auto [slot, cell] = *chosen;
        placedAt_[cell] = board_.movesMade();
        peakTiles_ = std::max(peakTiles_, board_.field().tiles() + heightOf(board_.tray()[slot]));
        events_.clear();
        const int steps = board_.putDown(slot, cell, &events_).steps;
        if (steps >= std::ssize(cascadeLengths_)) cascadeLengths_.resize(steps + 1);
        ++cascadeLengths_[steps];
        for (const Event& event : events_) clears_[event.place] += event.type == Event::Type::Clear;
        return Move{slot, board_.layout().coords[cell]};
    }

    double progress() const { return board_.field().goalShare(); }

    void record(Tally& tally) const {
        tally.peakTiles.add(peakTiles_);
        tally.unfairDeals += board_.dealer().unfairDeals();
        for (int steps = 0; steps < std::ssize(cascadeLengths_); ++steps)
            tally.cascadeLengths.add(steps, cascadeLengths_[steps]);
        const bool isClogged = board_.status() == Status::Lost && board_.field().freeCells().empty();
        tally.clogged += isClogged;
        for (int cell = 0; cell < std::ssize(clears_); ++cell) {
            tally.clears.add(cell, clears_[cell]);
            tally.clogs.add(
                cell, isClogged && board_.field().isOpen(cell) ? board_.movesMade() - placedAt_[cell] : 0);
        }
    }

private:
    Board start_;
    Board board_;
    std::unique_ptr<Bot> bot_;
    bool dealsAnew_;
    std::optional<Move> lastOpening_;
    Events events_;
    std::vector<int> placedAt_;
    std::vector<int> clears_;
    std::vector<int> cascadeLengths_;
    int peakTiles_ = 0;
};

}  // namespace

std::unique_ptr<Playtester> newPlaytester(const Level& level, const PlaytestPlan& plan) {
    return std::make_unique<TablePlaytester<Table>>(level, plan);
}

std::optional<Level> withoutFairness(Level level) {
    if (!level.spawn || level.spawn->fairBelow == 0) return std::nullopt;
    level.spawn->fairBelow = 0;
    return level;
}

}  // namespace sw::hex
