#include "review/level_figures.h"

#include "analysis/solve.h"
#include "games/list_search.h"

namespace sw {
namespace {

bool needsBaseline(const Level& level) {
    const StarOverride& overrides = infoOf(level).stars;
    return !(overrides.three && overrides.two) && !whyUnsearchable(level);
}

}  // namespace

Level withoutTimer(Level level) {
    infoOf(level).timeLimit.reset();
    return level;
}

LevelFigures assess(const Level& level, const Budget& budget, const StarRule& rule,
                    const FiguresProgress& progress) {
    const bool isDealt = dealsEachAttempt(level);
    const bool needsBot = isDealt && needsBaseline(level);
    const Budget forBot = budget.share(2);
    const ModelRuns runs = needsBot ? modelRunsOf(withoutTimer(level), forBot) : ModelRuns();
    const bool isBotCutShort = needsBot && forBot.exceededBy() == Limit::Time;
    const auto withStars = [&](const SolveResult& result) {
        const std::optional<StarBaseline> baseline =
            isDealt ? dealtBaselineOf(runs, result) : baselineOf(result);
        return LevelFigures{result, thresholdsFor(infoOf(level).stars, baseline, rule), baseline};
    };
    SolveProgress relay;
    if (progress) relay = [&](const SolveResult& soFar) { progress(withStars(soFar)); };
    SolveResult result = solve(level, budget, relay);
    if (isBotCutShort) result.limit = Limit::Time;
    return withStars(result);
}

std::optional<StarThresholds> starThresholdsOf(const Level& level, const Budget& budget, const StarRule& rule,
                                               const ModelRuns* known) {
    if (!rule.isOn) return std::nullopt;
    const auto solved = [&] { return solve(level, withFixedEffort(budget, level)); };
    std::optional<StarBaseline> baseline;
    if (needsBaseline(level) && dealsEachAttempt(level)) {
        baseline = dealtBaselineOf(
            known && !infoOf(level).timeLimit ? *known : modelRunsOf(withoutTimer(level), budget));
        if (!baseline) baseline = dealtBaselineOf({}, solved());
    } else if (needsBaseline(level)) {
        baseline = baselineOf(solved());
    }
    return thresholdsFor(infoOf(level).stars, baseline, rule);
}

bool winsWithBoosters(const Level& level, const Budget& budget) {
    const auto boosted =
        std::visit([](const auto& kind) -> std::optional<Level> { return withBoosters(kind); }, level);
    return boosted && solve(*boosted, withFixedEffort(budget, level)).hasWin();
}

ModelRuns faceUpRunsOf(const Level& level, const Budget& budget, const Pace& pace, std::uint64_t seed) {
    // Enough for a difference that matters, at a fraction of the level's own cost.
    constexpr int kRuns = 200;
    return modelRunsOf(std::visit([](const auto& kind) -> Level { return *withItemsFaceUp(kind); }, level),
                       budget, pace, seed, kRuns);
}

bool storeResult(Level& level, const SolveResult& result) {
    if (result.status == SolveStatus::Unknown) return false;
    LevelInfo& info = infoOf(level);
    const std::optional<Line> solution = result.hasWin() ? std::optional(result.solution) : std::nullopt;
    // An earlier, longer search may have proven the very same win shortest.
    const bool keepsProof = solution == info.solution && info.optimalMoves == result.moves();
    const std::optional<int> optimum = result.isProven() || keepsProof ? result.moves() : std::nullopt;
    const bool changes = info.solution != solution || info.optimalMoves != optimum;
    info.solution = solution;
    info.optimalMoves = optimum;
    return changes;
}

}  // namespace sw
