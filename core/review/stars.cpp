#include "review/stars.h"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

constexpr int kBaselinePercentile = 10;

}  // namespace

std::string_view basisNameOf(const StarThresholds& thresholds) {
    if (!thresholds.basis) return "override";
    return std::array{"optimal", "bestKnown", "playerModel"}[static_cast<std::size_t>(*thresholds.basis)];
}

std::optional<StarBaseline> baselineOf(const SolveResult& result) {
    if (!result.hasWin()) return std::nullopt;
    return StarBaseline{*result.moves(),
                        result.isProven() ? StarBaseline::Basis::Optimal : StarBaseline::Basis::BestKnown};
}

std::optional<StarBaseline> dealtBaselineOf(const ModelRuns& runs, const SolveResult& result) {
    if (const std::optional<int> moves = runs.winningMoves({}).percentile(kBaselinePercentile))
        return StarBaseline{*moves, StarBaseline::Basis::PlayerModel};
    if (!result.hasWin()) return std::nullopt;
    return StarBaseline{*result.moves(), StarBaseline::Basis::BestKnown};
}

std::optional<StarThresholds> thresholdsFor(const StarOverride& overrides,
                                            std::optional<StarBaseline> baseline, const StarRule& rule) {
    if (overrides.three && overrides.two) return StarThresholds{*overrides.three, *overrides.two};
    if (!baseline) return std::nullopt;
    // In whole thousandths, so that 1.15 times 20 is 23 and not 22.999.
    const auto times = [&](double factor) {
        return static_cast<int>(baseline->moves * std::llround(1000 * factor) / 1000);
    };
    return StarThresholds{overrides.three.value_or(times(rule.three)),
                          overrides.two.value_or(times(rule.two)), baseline->basis};
}

std::array<double, 3> starShares(const Histogram& winningMoves, const StarThresholds& thresholds) {
    const std::int64_t three = winningMoves.countUpTo(thresholds.three);
    const std::int64_t twoOrMore = std::max(three, winningMoves.countUpTo(thresholds.two));
    const auto share = [&](std::int64_t wins) {
        return static_cast<double>(wins) /
               static_cast<double>(std::max<std::int64_t>(1, winningMoves.total()));
    };
    return {share(winningMoves.total() - twoOrMore), share(twoOrMore - three), share(three)};
}

}  // namespace sw
