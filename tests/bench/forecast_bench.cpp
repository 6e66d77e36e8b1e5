#include <QCoreApplication>
#include <QElapsedTimer>
#include <QThread>

#include "author/recipe.h"
#include "games/hex/author/cell_edits.h"
#include "games/sort/author/item_edits.h"
#include "measure.h"
#include "pack/analysis/drop_forecast.h"
#include "support/random_levels.h"

namespace sw::bench {
namespace {

/// Times are in 60 Hz frames, or in seconds, from the start of the drag.
void timeDrops(benchmark::State& state, const Level& level, const std::vector<DropForecast::Target>& targets,
               bool solves) {
    constexpr double kFrameNanoseconds = 1e9 / 60;
    DropForecast forecast;
    QElapsedTimer clock;
    const auto note = [&](const char* name, bool isReached, double unit) {
        if (isReached) state.counters.try_emplace(name, static_cast<double>(clock.nsecsElapsed()) / unit);
    };
    QObject::connect(&forecast, &DropForecast::changed, &forecast, [&] {
        using Result = DropForecast::Result;
        const std::vector<Result>& all = forecast.results();
        note("first, frames", true, kFrameNanoseconds);
        note("all, s",
             std::ranges::all_of(
                 all, [&](const Result& each) { return each.roughWinRate && (each.solved || !solves); }),
             1e9);
        note("all refined, s",
             std::ranges::all_of(all, [](const Result& each) { return each.winRate.has_value(); }), 1e9);
    });
    clock.start();
    double stall = millisecondsOf(
        [&] { forecast.start(std::make_shared<const Level>(level), targets, {}, solves, {}); });
    while (forecast.isBusy()) {
        stall = std::max(stall, millisecondsOf([] { QCoreApplication::processEvents(); }));
        QThread::usleep(500);
    }
    state.counters["targets"] = static_cast<double>(targets.size());
    state.counters["longest stall, frames"] = stall * 1e6 / kFrameNanoseconds;
}

}  // namespace

void addForecastBenchmarks() {
    add("drop/sort", [](benchmark::State& state) {
        Random random(1);
        const sort::Level level = test::shuffledLevel(random, 12, 4, 2);
        std::vector<DropForecast::Target> targets;
        for (int container = 0; container < 14; ++container) {
            for (int place = 0; place <= highestLanding(level, container, {}); ++place)
                targets.push_back({QPointF(container, place), [=](Level& changed) {
                                       moveItem(std::get<sort::Level>(changed), {5, 3}, {container, place});
                                   }});
        }
        timeDrops(state, level, targets, true);
    });
    add("drop/hex", [](benchmark::State& state) {
        // Tuned for a bot, so that a change to the player model leaves the level as it is.
        const DealtRecipe recipe{{.colors = 6, .tiles = 150}, 0.6, false, {.bot = BotKind::Casual}};
        std::optional<Level> level;
        for (int seed = 0; !level; ++seed) level = attempt(recipe, seed, {}).level;
        std::vector<DropForecast::Target> targets;
        for (const hex::Coord at : hex::hexagon(2))
            targets.push_back({QPointF(at.q, at.r), [at](Level& changed) {
                                   close(cellAt(std::get<hex::Level>(changed), at), hex::Blocker::Wood, 1);
                               }});
        timeDrops(state, *level, targets, false);
    });
}

}  // namespace sw::bench
