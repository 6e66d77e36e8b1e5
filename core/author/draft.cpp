#include "author/draft.h"

#include "analysis/solve.h"
#include "base/calibration.h"
#include "level/board.h"
#include "review/level_figures.h"

namespace sw {
namespace {

constexpr double kPlateau = 0.04;
constexpr int kGamesForAWin = 100;

}  // namespace

Draft::Draft(Level level, const Audience& audience, std::uint64_t seed)
    : level_(std::move(level)), audience_(&audience), seed_(seed) {}

Draft Draft::after(const Tweak& tweak) const {
    Draft next(level_, *audience_, seed_);
    tweak.apply(next.level_);
    next.tweaks_ = tweaks_;
    std::erase_if(next.tweaks_,
                  [&](const Tweak& earlier) { return !tweak.dial.empty() && earlier.dial == tweak.dial; });
    next.tweaks_.push_back(tweak);
    return next;
}

void Draft::playUpTo(int runs, const Budget& budget) {
    if (!tester_) tester_ = std::make_shared<ModelRunner>(level_, audience_->planFor(seed_));
    tester_->playUpTo(runs, budget);
    const Tally tally = tester_->play().total();
    moves_ = static_cast<double>(tally.moves + 1) / static_cast<double>(tally.runs + 1);
    progress_ = tally.progressAtLoss.mean().value_or(100) / 100;
    strain_ = 1 + tally.peakTiles.mean().value_or(moves_);
}

double Draft::missOf(double target, const Draft& start) const {
    const auto runs = static_cast<double>(play().runs());
    const double miss = std::abs(logOddsOf(softened(winRate(), runs)) - logOddsOf(softened(target, runs)));
    const double longer = std::log(moves_ / start.moves_);
    if (winRate() > 1 - kPlateau && target < start.winRate())
        return miss - 2 * std::log(strain_ / start.strain_) + std::max(0.0, longer - 0.2);
    if (winRate() < kPlateau && target > start.winRate())
        return miss - 0.5 * std::min(longer, 0.5) - 2 * (progress_ - start.progress_);
    return miss;
}

std::optional<Tuned> Draft::finished(const ModelRuns& games, const Budget& budget) const {
    Tuned tuned{level_,
                {},
                {},
                audience_->winRateOf(games),
                audience_->samplingIntervalOf(games),
                games.lossProgress(audience_->calibration.skills)};
    for (const Tweak& tweak : tweaks_) {
        tuned.edits.push_back(tweak.words);
        tuned.parts.insert(tuned.parts.end(), tweak.parts.begin(), tweak.parts.end());
    }
    LevelInfo& info = infoOf(tuned.level);
    const int limit = info.moveLimit.value_or(kMaxCount);
    const auto holdsAWin = [&] {
        return info.solution && std::ssize(*info.solution) <= limit && winsWith(tuned.level, *info.solution);
    };
    if (!tweaks_.empty()) info.optimalMoves.reset();
    // A player's win is one for the solver to start from.
    for (int game = 0; game < kGamesForAWin && !holdsAWin(); ++game)
        info.solution = recordRun(tuned.level, BotKind::Player, game, PlaytestPlan().maxMoves, budget);
    Budget brief = budget;
    brief.effort = effortsOf(level_).hint * (holdsAWin() ? 2 : 40);
    const SolveResult result = solve(tuned.level, brief);
    storeResult(tuned.level, result);
    return result.moves() > 0 && holdsAWin() ? std::optional(std::move(tuned)) : std::nullopt;
}

}  // namespace sw
