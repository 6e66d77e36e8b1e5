#include "author/aimed.h"

#include <cmath>

#include "review/metrics.h"

namespace sw {

namespace {

constexpr double kCloseEnough = 2.5;
constexpr int kMostMeasured = 24;
constexpr int kMostAttempts = 400;
/// Each rung gives harder levels than the last, on average, by about this many points.
constexpr double kPointsPerRung = 5.5;

}  // namespace

std::vector<ScoredLevel> aimAt(double target, const RuleSet& rules, std::uint64_t seed, const Budget& budget,
                               const std::function<bool(const Level&)>& isWanted) {
    std::vector<ScoredLevel> made;
    double rung = target / kPointsPerRung;
    for (int attempts = 0;
         attempts < kMostAttempts && made.size() < kMostMeasured && budget.exceededBy() == Limit::None;
         ++attempts) {
        rung = std::clamp(rung, 0.0, kRungs - 1.0);
        const Recipe recipe = std::visit(
            [&](const auto& kind) { return Recipe(recipeAt(static_cast<int>(std::lround(rung)), kind)); },
            rules);
        if (whyImpossible(recipe)) break;
        const std::optional<Level> level = attempt(recipe, seedForRun(seed, attempts), budget).level;
        if (!level) continue;
        if (!isWanted(*level)) {
            // The smallest boards have only a few levels.
            rung += 0.2;
            continue;
        }
        const Assessment assessment = assess(*level, withFixedEffort(budget, *level));
        const std::optional<double> score =
            difficultyOf(measureLevel(*level, assessment.result, 1, budget), assessment);
        if (!score) continue;
        made.push_back({*level, *score});
        if (std::abs(*score - target) <= kCloseEnough) break;
        rung += (target - *score) / kPointsPerRung / static_cast<double>(1 + made.size());
    }
    std::ranges::stable_sort(made, {},
                             [target](const ScoredLevel& each) { return std::abs(each.score - target); });
    return made;
}

}  // namespace sw
