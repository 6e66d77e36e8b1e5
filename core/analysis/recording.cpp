#include "analysis/recording.h"

#include "analysis/player.h"

namespace sw {

Line recordRun(const Level& level, BotKind bot, std::uint64_t seed, int maxMoves, const Budget& budget) {
    Board board(level);
    Player player(board, bot, Random(seed));
    Line line;
    while (board.status() == Status::Playing && board.movesMade() < maxMoves &&
           budget.exceededBy() == Limit::None) {
        const std::optional<Move> move = player.choose(board);
        if (!move) break;
        board.play(line.emplace_back(*move));
    }
    return line;
}

std::optional<Move> freeHint(Board board, const Line& made, BotKind bot) {
    Player player(board, bot, Random(1));
    for (const Move& move : made) {
        // The guided hint must have seen the boards that it is not to return to.
        if (bot == BotKind::Guided && board.as<sort::Board>()) player.choose(board);
        board.play(move);
    }
    return player.choose(board);
}

}  // namespace sw
