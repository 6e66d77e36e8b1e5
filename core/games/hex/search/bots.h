#pragma once

#include "games/hex/rules/hints.h"
#include "search/playtester.h"
#include "search/win_finder.h"

namespace sw::hex {

using Bot = sw::Bot<View, Placement>;

/// The bot keeps copies of the field to think on, so that it allocates nothing in play.
std::unique_ptr<Bot> makeBot(BotKind kind, const Board& start);
inline std::optional<Move> choiceOf(Bot& bot, const Board& board, Random& random) {
    const std::optional<Placement> chosen = bot.choose({board.field(), board.tray()}, random);
    return chosen ? std::optional(board.moveBetween({chosen->slot, chosen->cell})) : std::nullopt;
}

std::unique_ptr<Playtester> newPlaytester(const Level& level, const PlaytestPlan& plan);
inline Efforts effortsFor(const Level& /*level*/) {
    return {20'000, 30};
}

/// The level without what bots are compared on; nothing if it has no such thing.
inline std::optional<Level> withItemsFaceUp(const Level& /*level*/) {
    return std::nullopt;
}
std::optional<Level> withoutFairness(Level level);

std::string whereItClogs(const Level& level, const Tally& tally);
inline std::unique_ptr<WinFinder<Board>> newWinFinder(const Board& /*start*/) {
    return nullptr;
}

/// Takes the best-looking of the placements that it notices. docs/bots.md has what skill changes.
std::unique_ptr<Bot> newPlayerModel(const Field& like);

}  // namespace sw::hex
