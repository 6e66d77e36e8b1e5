#include "analysis/playtester.h"

#include "games/list_search.h"

namespace sw {

std::unique_ptr<Playtester> playtesterFor(const Level& level, const PlaytestPlan& plan) {
    return std::visit([&](const auto& kind) { return newPlaytester(kind, plan); }, level);
}

Tally playtest(const Level& level, const PlaytestPlan& plan, std::int64_t runs, const Budget& budget) {
    Tally tally;
    playtesterFor(level, plan)->play(0, runs, tally, budget);
    return tally;
}

Efforts effortsOf(const Level& level) {
    return std::visit([](const auto& kind) { return effortsFor(kind); }, level);
}

Player playerFor(const Board& start, BotKind kind, Random random, double skill) {
    return start.visit([&]<Game Kind>(const Kind& game) -> Player {
        const std::shared_ptr bot = makeBot(kind, game);
        bot->setSkill(skill);
        return [bot, random](const Board& board) mutable -> std::optional<Move> {
            return choiceOf(*bot, *board.as<Kind>(), random);
        };
    });
}

Line recordRun(const Level& level, BotKind bot, std::uint64_t seed, int maxMoves, const Budget& budget) {
    Board board(level);
    const Player player = playerFor(board, bot, Random(seed));
    Line line;
    while (board.status() == Status::Playing && board.movesMade() < maxMoves &&
           budget.exceededBy() == Limit::None) {
        const std::optional<Move> move = player(board);
        if (!move) break;
        board.play(line.emplace_back(*move));
    }
    return line;
}

}  // namespace sw
