#pragma once

#include <functional>
#include <memory>

#include "level/board.h"
#include "search/playtester.h"

namespace sw {

/// The level must be playable.
std::unique_ptr<Playtester> playtesterFor(const Level& level, const PlaytestPlan& plan);
Tally playtest(const Level& level, const PlaytestPlan& plan, std::int64_t runs, const Budget& budget = {});

Efforts effortsOf(const Level& level);

/// A bot's choice on a board that is still in play, or nothing to give up.
using Player = std::function<std::optional<Move>(const Board&)>;
Player playerFor(const Board& start, BotKind kind, Random random, double skill = Skills().middle);

/// The moves of one game by a bot. It gets the level's own deal, so that the line can be replayed.
Line recordRun(const Level& level, BotKind bot, std::uint64_t seed, int maxMoves, const Budget& budget = {});

}  // namespace sw
