#include "playtest/recording.h"

namespace sw {
namespace {

/// A bot for a board of either game.
class Player {
public:
    Player(const Board& board, BotKind kind, std::uint64_t seed) : random_(seed) {
        if (board.asHex()) {
            hex_ = hex::makeBot(kind, board.asHex()->field());
        } else {
            sort_ = sort::makeBot(kind);
        }
    }

    std::optional<Move> choose(const Board& board) {
        if (sort_) return sort_->choose(board.asSort()->asSeen(), random_);
        const hex::Board& game = *board.asHex();
        const auto [slot, cell] = *hex_->choose({game.field(), game.tray()}, random_);
        return hex::Move{slot, game.layout().coords[cell]};
    }

private:
    Random random_;
    std::unique_ptr<sort::Bot> sort_;
    std::unique_ptr<hex::Bot> hex_;
};

}  // namespace

Line recordRun(const Level& level, BotKind bot, std::uint64_t seed, int maxMoves, const Budget& budget) {
    Board board(level);
    Player player(board, bot, seed);
    Line line;
    while (board.status() == Status::Playing && board.movesMade() < maxMoves &&
           budget.exceededBy() == Limit::None) {
        const std::optional<Move> move = player.choose(board);
        if (!move) break;
        board.play(line.emplace_back(*move));
    }
    return line;
}

std::optional<Move> freeHint(const Level& level, const Line& made, BotKind bot) {
    Board board(level, MoveLimit::Ignore);
    Player player(board, bot, 1);
    for (const Move& move : made) {
        // The guided hint must have seen the boards that it is not to return to.
        if (bot == BotKind::Guided && board.asSort()) player.choose(board);
        board.play(move);
    }
    return player.choose(board);
}

}  // namespace sw
