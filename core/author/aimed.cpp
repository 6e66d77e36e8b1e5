#include "author/aimed.h"

#include "analysis/solve.h"
#include "games/list_author.h"
#include "review/level_contents.h"
#include "review/level_figures.h"

namespace sw {
namespace {

Level withoutMechanic(std::string_view key, Level level) {
    std::visit(
        [&](auto& kind) {
            for (const auto& mechanic : mechanicsOf(kind)) {
                if (mechanic.property.key != key) continue;
                for (auto& holder : holdersOf(kind)) setValue(holder, mechanic, 0);
            }
        },
        level);
    dropLooseLinks(level);
    infoOf(level).solution.reset();
    infoOf(level).optimalMoves.reset();
    return level;
}

bool differClearly(const ModelRuns& first, const ModelRuns& second) {
    constexpr double kStandardErrors = 2.5;
    constexpr double kLeastRate = 0.02;
    constexpr double kLeastLength = 0.04;
    const auto isClear = [&](double gap, double least, double variance) {
        return std::abs(gap) > std::max(least, kStandardErrors * std::sqrt(variance));
    };
    double rateVariance = 0;
    double lengthVariance = 0;
    std::array<double, 2> lengths{};
    for (int side = 0; const ModelRuns* runs : {&first, &second}) {
        const auto count = static_cast<double>(runs->runs());
        const double rate = softened(runs->winRate({}), count);
        rateVariance += rate * (1 - rate) / count;
        const Histogram wins = runs->total().winningMoves;
        const double spread = (wins.percentile(84).value_or(0) - wins.percentile(16).value_or(0) + 1) / 2.0;
        lengths.at(side++) = wins.mean().value_or(0);
        lengthVariance += spread * spread / std::max(1.0, static_cast<double>(wins.total()));
    }
    return isClear(first.winRate({}) - second.winRate({}), kLeastRate, rateVariance) ||
           isClear(lengths[0] - lengths[1], kLeastLength * lengths[0], lengthVariance);
}

Budget briefly(Budget budget, const Level& level) {
    budget.effort = 4 * effortsOf(level).hint;
    return budget;
}

}  // namespace

bool matters(std::string_view mechanic, const Level& level, const ModelRuns& runs, const Budget& budget) {
    const Level bare = withoutMechanic(mechanic, level);
    ModelRunner runner(bare, Audience().planFor(kModelSeed));
    for (const int count : {150, 600}) {
        if (runner.playUpTo(count, budget).runs() == count && differClearly(runs, runner.play())) return true;
    }
    const std::optional<int> optimum = infoOf(level).optimalMoves;
    if (!optimum) return false;
    const SolveResult result = solve(bare, briefly(budget, bare));
    return result.hasWin() && result.moves() < optimum;
}

bool storeSomeWin(Level& level, const Budget& budget) {
    constexpr int kGames = 200;
    std::optional<Line>& solution = infoOf(level).solution;
    const int limit = infoOf(level).moveLimit.value_or(kMaxCount);
    const auto holdsAWin = [&] {
        return solution && std::ssize(*solution) <= limit && winsWith(level, *solution);
    };
    // A player's win is one for the solver to start from.
    for (int game = 0; game < kGames && !holdsAWin(); ++game)
        solution = recordRun(level, BotKind::Player, game, PlaytestPlan().maxMoves, budget);
    storeResult(level, solve(level, briefly(budget, level)));
    return holdsAWin();
}

std::optional<AimedLevel> aimAt(const Level& like, Brief brief, std::uint64_t seed, const Budget& budget,
                                const std::function<bool(const Level&)>& isWanted) {
    constexpr int kMostTries = 30;
    // A lesson is worth more tries, and its small board takes little time.
    const int mostLevels = brief.teaches ? 12 : 4;
    constexpr double kGoodEnough = 0.04;
    /// In points of win rate.
    constexpr double kCostOfIdling = 0.08;
    /// The share of the goal that the losers of a hard level are to reach.
    constexpr double kLateEnough = 0.33;
    Random random(seed);
    std::optional<AimedLevel> best;
    double least = HUGE_VAL;
    for (int tries = 0, levels = 0; tries < kMostTries && levels < mostLevels && least > kGoodEnough;
         ++tries) {
        // The smallest boards have few levels, and no room for mechanics.
        if (tries > 0 && tries % 6 == 0 && !best)
            brief.colors = std::min(brief.colors + 1, brief.colorRange.most);
        if (tries > 1) brief.style += Brief::kStyleStride;
        std::optional<Composed> made =
            std::visit([&](const auto& kind) { return compose(kind, brief, random, budget); }, like);
        if (budget.exceededBy() != Limit::None) break;
        if (!made || !covers(contentsOf(made->level).mechanics, brief.mechanics) || !isWanted(made->level) ||
            !storeSomeWin(made->level, budget))
            continue;
        ++levels;
        Features idle = brief.mechanics;
        std::erase_if(idle,
                      [&](std::string_view key) { return matters(key, made->level, made->runs, budget); });
        const double tooEarly =
            brief.winRate > 0.75 ? 0 : std::max(0.0, kLateEnough - brief.lossProgressOf(made->runs));
        const double cost =
            brief.missOf(made->runs) + kCostOfIdling * static_cast<double>(idle.size()) + tooEarly / 2;
        // A small board is won the same way, whatever is on it.
        if (!idle.empty() && levels == 2) brief.colors = std::min(brief.colors + 1, brief.colorRange.most);
        if (cost >= least) continue;
        least = cost;
        best = {std::move(made->level), brief.audience.winRateOf(made->runs), idle,
                made->runs.lossProgress(brief.audience.calibration.skills)};
    }
    return best;
}

}  // namespace sw
