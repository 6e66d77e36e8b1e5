#pragma once

#include <memory>

#include "search/bot.h"
#include "search/tally.h"
#include "search/budget.h"

namespace sw {

struct PlaytestPlan {
    BotKind bot = BotKind::Casual;
    std::uint64_t seed = 1;
    int maxMoves = 10'000;
    MoveLimit moveLimit = MoveLimit::Apply;
    /// Legal moves, under the level's own deal, that every run starts with. What the last one deals,
    /// and all after it, is the run's own.
    Line opening;
};

/// Lets one bot play one level again and again. A run's result depends only on the plan and on the
/// run's number, so runs can be shared out among threads, each with its own playtester.
class Playtester {
public:
    /// The level must be playable.
    static std::unique_ptr<Playtester> of(const Level& level, const PlaytestPlan& plan);

    Playtester() = default;
    Playtester(const Playtester&) = delete;
    Playtester& operator=(const Playtester&) = delete;
    virtual ~Playtester() = default;

    /// Adds runs `first` to `end - 1` to the tally; fewer if the budget's time runs out.
    virtual void play(std::int64_t first, std::int64_t end, Tally& tally, const Budget& budget = {}) = 0;
};

Tally playtest(const Level& level, const PlaytestPlan& plan, std::int64_t runs, const Budget& budget = {});

}  // namespace sw
