#include "author/variants.h"

#include "author/tuning.h"
#include "games/list_author.h"
#include "level/identity.h"

namespace sw {
namespace {

Level closestShuffleOf(const Level& level, const Brief& aim, Random& random, const Budget& budget,
                       const std::function<bool(const Level&)>& isWanted) {
    constexpr int kShuffles = 80;
    Level best = level;
    double least = HUGE_VAL;
    for (int shuffle = 0; shuffle < kShuffles && least > kCloseToTheBrief; ++shuffle) {
        Level board = level;
        std::visit([&](auto& kind) { reshuffle(kind, random); }, board);
        if (!isWanted(board)) continue;
        ModelRunner runner(board, aim.audience.planFor(kModelSeed));
        if (aim.missOf(runner.playUpTo(100, budget)) > least + kPoolTolerance) continue;
        const double miss = aim.missOf(runner.playUpTo(kModelRuns, budget));
        if (miss < least) std::tie(least, best) = std::pair(miss, std::move(board));
    }
    return best;
}

}  // namespace

std::optional<AimedLevel> easierVersionOf(const Level& level, double now, double winRate,
                                          const Audience& audience, const Budget& budget) {
    for (Tuned& tuned : tuneTo(winRate, 1, level, {.audience = audience}, budget)) {
        const double shown =
            audience.winRateOf(modelRunsOf(tuned.level, {.stop = budget.stop}, audience.pace()));
        if (!tuned.edits.empty() && std::min(shown, tuned.interval.low) > now)
            return AimedLevel{std::move(tuned.level), shown};
    }
    return std::nullopt;
}

std::vector<AimedLevel> poolFor(const Level& level, double winRate, int boards, const Audience& audience,
                                const Budget& budget, const std::function<bool(const Level&)>& isWanted) {
    const Brief aim{.winRate = winRate, .audience = audience};
    Level blank = level;
    // Thresholds that were set for one board may be out of reach on another.
    infoOf(blank).stars = {};
    infoOf(blank).solution.reset();
    infoOf(blank).optimalMoves.reset();
    std::set<std::string> forms{canonicalFormOf(level)};
    const auto isNew = [&](const Level& board) {
        return !forms.contains(canonicalFormOf(board)) && isWanted(board);
    };
    Random random(kModelSeed);
    std::vector<AimedLevel> pool;
    for (int tries = 0;
         tries < 2 * boards + 1 && std::ssize(pool) < boards && budget.exceededBy() == Limit::None; ++tries) {
        Level board = closestShuffleOf(blank, aim, random, budget, isNew);
        if (!isNew(board)) continue;
        ModelRuns runs = modelRunsOf(board, budget, audience.pace());
        if (aim.missOf(runs) > kCloseToTheBrief) {
            const TuneOrder order{.audience = audience,
                                  .pins = {{Aspect::Goal, Aspect::Layers}},
                                  .mayAddAMoveLimit = false,
                                  .seed = random.next()};
            for (const Tuned& tuned : tuneTo(winRate, 1, board, order, budget.share(2))) board = tuned.level;
            runs = modelRunsOf(board, budget, audience.pace());
        }
        if (runs.runs() < kModelRuns || aim.missOf(runs) > kPoolTolerance || !isNew(board) ||
            !storeSomeWin(board, budget))
            continue;
        forms.insert(canonicalFormOf(board));
        pool.push_back({std::move(board), audience.winRateOf(runs)});
    }
    return pool;
}

}  // namespace sw
