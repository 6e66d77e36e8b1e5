#pragma once

#include "games/sort/rules/board.h"
#include "search/playtester.h"

namespace sw::sort {

/// Its view is `Board::asSeen`.
using Bot = sw::Bot<Board, Move>;

std::unique_ptr<Bot> makeBot(BotKind kind, const Board& start);
inline std::optional<Move> choiceOf(Bot& bot, const Board& board, Random& random) {
    return bot.choose(board.asSeen(), random);
}

std::unique_ptr<Playtester> newPlaytester(const Level& level, const PlaytestPlan& plan);
constexpr Efforts effortsFor(const Level& /*level*/) {
    return {4'000'000, 50'000};
}

/// The level without what bots are compared on; nothing if it has no such thing.
std::optional<Level> withItemsFaceUp(Level level);
inline std::optional<Level> withoutFairness(const Level& /*level*/) {
    return std::nullopt;
}

inline std::string whereItClogs(const Level& /*level*/, const Tally& /*tally*/) {
    return {};
}

/// Looks a few moves ahead along the first line that appeals to it. docs/bots.md has what skill changes.
std::unique_ptr<Bot> newPlayerModel();

}  // namespace sw::sort
