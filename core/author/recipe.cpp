#include "author/recipe.h"

#include <fmt/format.h>

#include "author/tuning.h"
#include "base/limits.h"
#include "review/level_contents.h"

namespace sw {

std::optional<std::string> whyImpossible(const Recipe& recipe) {
    const int colors = std::visit([](const auto& kind) { return kind.colors; }, recipe);
    if (colors < 2 || colors > kMaxColors) return fmt::format("a puzzle has from 2 to {} colors", kMaxColors);
    return std::visit([](const auto& kind) { return objectionTo(kind); }, recipe);
}

void aimAtAudience(Recipe& recipe, const Audience& audience) {
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.audience; }) kind.audience = audience;
        },
        recipe);
}

Attempt attempt(const Recipe& recipe, std::uint64_t seed, const Budget& budget) {
    Random random(seed);
    return std::visit([&](const auto& kind) { return attemptAt(kind, random, budget); }, recipe);
}

Attempt withLossProgress(Attempt made, double progress, const Recipe& recipe, const Audience& audience,
                         std::uint64_t seed, const Budget& budget) {
    if (!made.level) return made;
    const Level& start = *made.level;
    Range<int> moves{0, kMaxCount};
    Range<double> winRates{0, 1};
    std::visit(
        [&](const auto& kind) {
            if constexpr (requires { kind.moves.least, kind.winRate.least; })
                std::tie(moves, winRates) = std::tie(kind.moves, kind.winRate);
        },
        recipe);
    const double winRate =
        made.winRate ? *made.winRate
                     : audience.winRateOf(
                           ModelRunner(start, audience.planFor(kModelSeed)).playUpTo(kModelRuns, budget));
    const TuneOrder order{.audience = audience,
                          .pins = {.aspects = {Aspect::Layers, Aspect::Goal}},
                          .lossProgress = progress,
                          .seed = seed};
    const std::vector<Tuned> found = tuneTo(winRate, 1, start, order, budget);
    if (found.empty()) return {std::nullopt, made.moves, winRate};
    const Tuned& tuned = found.front();
    const LevelInfo& info = infoOf(tuned.level);
    const auto length = static_cast<int>(info.solution->size());
    // The rest of the tolerance is for fresh runs.
    const bool holds = tuned.lossProgress && tuned.missOf(winRate, progress) <= kTuningTolerance / 2 &&
                       moves.distanceTo(length) == 0 && winRates.distanceTo(tuned.winRate) == 0 &&
                       (info.optimalMoves || !infoOf(start).optimalMoves) &&
                       contentsOf(tuned.level).colors == contentsOf(start).colors;
    return {holds ? std::optional(tuned.level) : std::nullopt, length, tuned.winRate};
}

}  // namespace sw
