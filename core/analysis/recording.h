#pragma once

#include "search/bot.h"
#include "level/board.h"
#include "search/budget.h"

namespace sw {

/// The moves of one game by a bot. It gets the level's own deal, so that the line can be replayed.
Line recordRun(const Level& level, BotKind bot, std::uint64_t seed, int maxMoves, const Budget& budget = {});

/// The `classic` or `guided` hint after the moves made from that board; for hex, both give the placement that
/// moves most tiles. The game must still be on.
std::optional<Move> freeHint(Board board, const Line& made, BotKind bot);

}  // namespace sw
