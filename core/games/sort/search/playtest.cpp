#include <algorithm>

#include "games/sort/search/bots.h"

namespace sw::sort {
namespace {

class Table {
public:
    Table(const Level& level, const PlaytestPlan& plan)
        : start_(level, plan.moveLimit), board_(start_), bot_(makeBot(plan.bot, start_)) {
        for (const sw::Move& move : plan.opening) start_.play(std::get<Move>(move));
        choices_.reserve(level.containers.size() * level.containers.size());
        events_.reserve(start_.mostEventsInAMove());
        hidesItems_ =
            std::ranges::any_of(start_.piles(), [](const Pile& pile) { return pile.faceDown != 0; });
        for (const Container& container : level.containers) {
            items_ += static_cast<int>(container.items.size());
        }
    }

    const Board& board() const { return board_; }
    Bot& bot() { return *bot_; }

    void restart(std::uint64_t /*dealSeed*/) {
        board_ = start_;
        bot_->restart();
    }

    std::size_t choices() {
        board_.listMoves(choices_);
        return choices_.size();
    }

    std::optional<Move> makeMove(Random& random) {
        const auto move = hidesItems_ ? bot_->choose(board_.asSeen(), random) : bot_->choose(board_, random);
        events_.clear();
        if (move) board_.play(*move, &events_);
        return move;
    }

    const Events& events() const { return events_; }

    /// The share of the items that have flown away or lie in a container of one color.
    double progress() const {
        int mixed = 0;
        for (const Pile& pile : board_.piles()) mixed += pile.isUniform() ? 0 : pile.height;
        return 1 - static_cast<double>(mixed) / std::max(1, items_);
    }

    void record(Tally& /*tally*/) const {}

private:
    Board start_;
    Board board_;
    std::unique_ptr<Bot> bot_;
    std::vector<Move> choices_;
    Events events_;
    int items_ = 0;
    bool hidesItems_ = false;
};

}  // namespace

std::unique_ptr<Playtester> newPlaytester(const Level& level, const PlaytestPlan& plan) {
    return std::make_unique<TablePlaytester<Table>>(level, plan);
}

std::optional<Level> withItemsFaceUp(Level level) {
    if (!hidesItems(level)) return std::nullopt;
    for (Container& container : level.containers) container.hidden = 0;
    return level;
}

}  // namespace sw::sort
