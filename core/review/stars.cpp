#include "review/stars.h"

#include <algorithm>
#include <cmath>

#include "playtest/playtester.h"

namespace sw {
namespace {

constexpr int kYardstickRuns = 50;
constexpr int kYardstickPercentile = 10;

}  // namespace

std::string_view basisNameOf(const StarThresholds& thresholds) {
    if (!thresholds.basis) return "override";
    return std::array{"optimal", "bestKnown", "skilledBot"}[static_cast<std::size_t>(*thresholds.basis)];
}

std::optional<Yardstick> yardstickOf(const SolveResult& result) {
    if (!result.hasWin()) return std::nullopt;
    return Yardstick{*result.moves(),
                     result.isProven() ? Yardstick::Basis::Optimal : Yardstick::Basis::BestKnown};
}

std::optional<Yardstick> skilledYardstick(const Level& level, const Budget& budget) {
    const Tally tally = playtest(level, {.bot = BotKind::Skilled}, kYardstickRuns, budget);
    const std::optional<int> moves = tally.winningMoves.percentile(kYardstickPercentile);
    return moves ? std::optional(Yardstick{*moves, Yardstick::Basis::SkilledBot}) : std::nullopt;
}

std::optional<StarThresholds> thresholdsFor(const StarOverride& overrides, std::optional<Yardstick> yardstick,
                                            const StarRule& rule) {
    if (overrides.three && overrides.two) return StarThresholds{*overrides.three, *overrides.two};
    if (!yardstick) return std::nullopt;
    // In whole thousandths, so that 1.15 times 20 is 23 and not 22.999.
    const auto times = [&](double factor) {
        return static_cast<int>(yardstick->moves * std::llround(1000 * factor) / 1000);
    };
    return StarThresholds{overrides.three.value_or(times(rule.three)),
                          overrides.two.value_or(times(rule.two)), yardstick->basis};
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
