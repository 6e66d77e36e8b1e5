#include "review/metrics.h"

#include <cmath>

#include "analysis/games.h"
#include "analysis/playtester.h"
#include "analysis/solve.h"

namespace sw {

namespace {

constexpr std::size_t kGraphBytes = std::size_t{48} << 20;

constexpr double kCasualWeight = 45;
constexpr double kLengthWeight = 30;
constexpr double kSkilledWeight = 15;
constexpr double kDeadEndWeight = 10;
constexpr double kShortWin = 3;
constexpr double kLongWin = 80;

bool winsWithBoosters(const Level& level, const Budget& budget) {
    const auto boosted =
        std::visit([](const auto& kind) -> std::optional<Level> { return withBoosters(kind); }, level);
    return boosted && solve(*boosted, withFixedEffort(budget, level)).hasWin();
}

}  // namespace

int reviewRunsOf(BotKind bot) {
    return bot == BotKind::Casual ? 400 : bot == BotKind::Skilled ? 50 : 100;
}

LevelMetrics measureLevel(const Level& level, const SolveResult& solved, std::uint64_t seed,
                          const Budget& budget) {
    LevelMetrics metrics;
    for (std::size_t index = 0; index < kReviewBots.size(); ++index) {
        PlaytestPlan plan{kReviewBots.at(index), seed};
        if (plan.bot == BotKind::Random) plan.maxMoves = effortsOf(level).mostRandomMoves;
        Tally tally = playtest(level, plan, reviewRunsOf(plan.bot), budget);
        metrics.bots.at(index) = {.runs = tally.runs, .winningMoves = std::move(tally.winningMoves)};
    }
    Budget small = budget;
    small.memoryBytes = std::min(kGraphBytes, budget.memoryBytes);
    std::visit(
        [&](const auto& kind) {
            metrics.deadEnds = deadShareOf(kind, small);
            if (const auto faceUp = withItemsFaceUp(kind))
                metrics.sighted =
                    playtest(*faceUp, {BotKind::Skilled, seed}, reviewRunsOf(BotKind::Skilled), budget);
        },
        level);
    metrics.needsBooster = solved.status == SolveStatus::Unsolvable && !dealsEachAttempt(level) &&
                           winsWithBoosters(level, budget);
    return metrics;
}

std::optional<double> difficultyOf(const LevelMetrics& metrics, const Assessment& assessment) {
    const std::optional<int> best =
        assessment.baseline ? assessment.baseline->moves : assessment.result.moves();
    if (!best) return std::nullopt;
    const double casualLoss = 1 - metrics.of(BotKind::Casual).winRate();
    const double length =
        std::log(std::clamp<double>(*best, kShortWin, kLongWin) / kShortWin) / std::log(kLongWin / kShortWin);
    return kCasualWeight * casualLoss + kLengthWeight * length +
           kSkilledWeight * (1 - metrics.of(BotKind::Skilled).winRate()) +
           kDeadEndWeight * metrics.deadEnds.value_or(casualLoss);
}

}  // namespace sw
