#include <algorithm>

#include "games/sort/rules/stage.h"

namespace sw::sort {
namespace {

class Tapping : public motion::TouchInput {
public:
    explicit Tapping(Board board) : board_(std::move(board)) {}

    Result press(const motion::Touch& touch) override {
        const std::optional<int> container = pileAt(touch, [](int /*pile*/) { return true; });
        const int source = letGo();
        if (!container) return {};
        if (source == container) return {true};
        if (source >= 0 && !board_.check({source, *container})) return {true, Move{source, *container}};
        if (source >= 0 || !board_.gives(*container)) return refuse(*container, touch.now);
        return hold(*container, touch.now);
    }

private:
    void carry(motion::Hand& hand, const motion::Touch& touch) override {
        constexpr double kRiseSeconds = 0.12;
        const Pile& pile = board_.piles()[held()];
        hand.firstPlace = pile.height - (board_.rules().movesRuns() ? pile.topRun() : 1);
        const float rise = touch.stage.piece == motion::Piece::Ball || touch.stage.piece == motion::Piece::Nut
                               ? touch.stage.piles[held()].step.y * (static_cast<float>(pile.room()) + 1.1F)
                               : 0.7F;
        hand.offset.y = rise * static_cast<float>(std::min(1.0, heldFor(touch) / kRiseSeconds));
    }

    Board board_;
};

}  // namespace

std::unique_ptr<motion::TouchInput> touchInputFor(const Board& board) {
    return std::make_unique<Tapping>(board);
}

}  // namespace sw::sort
