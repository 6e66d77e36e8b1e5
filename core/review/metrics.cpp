#include "review/metrics.h"

#include <cmath>

#include "analysis/playtester.h"
#include "level/board.h"
#include "analysis/solve.h"
#include "sort/search/position_graph.h"

namespace sw {

namespace {

constexpr std::size_t kGraphBytes = std::size_t{48} << 20;
/// Random play would otherwise wander for most of the metrics's time.
constexpr int kMostRandomMoves = 1000;

constexpr double kCasualWeight = 45;
constexpr double kLengthWeight = 30;
constexpr double kSkilledWeight = 15;
constexpr double kDeadEndWeight = 10;
constexpr double kShortWin = 3;
constexpr double kLongWin = 80;

bool winsWithBoosters(Level level, const Budget& budget) {
    if (auto* board = std::get_if<sort::Level>(&level)) {
        if (board->containers.size() == kMaxContainers) return false;
        board->containers.push_back(
            {std::ranges::max(board->containers, {}, &sort::Container::capacity).capacity});
    } else {
        for (hex::Cell& cell : std::get<hex::Level>(level).cells) {
            if (cell.blocker == hex::Blocker::Ad) cell.blocker = hex::Blocker::None;
        }
    }
    return solve(level, withFixedEffort(budget, level)).hasWin();
}

}  // namespace

int reviewRunsOf(BotKind bot) {
    return bot == BotKind::Casual ? 400 : bot == BotKind::Skilled ? 50 : 100;
}

LevelMetrics measureLevel(const Level& level, const SolveResult& solved, std::uint64_t seed, const Budget& budget) {
    LevelMetrics metrics;
    const bool isSort = std::holds_alternative<sort::Level>(level);
    for (std::size_t index = 0; index < kReviewBots.size(); ++index) {
        PlaytestPlan plan{kReviewBots.at(index), seed};
        if (isSort && plan.bot == BotKind::Random) plan.maxMoves = kMostRandomMoves;
        Tally tally = playtest(level, plan, reviewRunsOf(plan.bot), budget);
        metrics.bots.at(index) = {.runs = tally.runs, .winningMoves = std::move(tally.winningMoves)};
    }
    if (isSort) {
        Budget small = budget;
        small.memoryBytes = std::min(kGraphBytes, budget.memoryBytes);
        const sort::PositionGraph graph(sort::Board(std::get<sort::Level>(level), MoveLimit::Ignore), small);
        if (graph.isComplete()) metrics.deadEnds = graph.counts().deadShare();
    }
    if (hidesItems(level)) {
        sort::Level faceUp = std::get<sort::Level>(level);
        for (sort::Container& container : faceUp.containers) container.hidden = 0;
        metrics.sighted = playtest(faceUp, {BotKind::Skilled, seed}, reviewRunsOf(BotKind::Skilled), budget);
    }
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

std::optional<StarThresholds> suggestThresholds(const Histogram& winningMoves, int best, double threeShare,
                                                double twoShare) {
    if (winningMoves.total() == 0) return std::nullopt;
    const auto movesFor = [&](double share) {
        return share > 0 ? *winningMoves.percentile(static_cast<int>(std::lround(100 * share))) : 0;
    };
    const int three = std::max(best, movesFor(threeShare));
    return StarThresholds{three, std::max(three + 1, movesFor(twoShare))};
}

}  // namespace sw
