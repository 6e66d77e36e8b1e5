#include "review/stars.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"

namespace sw {
namespace {

constexpr int kBaselinePercentile = 10;

/// The fewest moves, from `least` on, whose share is closest. Only a length that some win has changes a
/// share.
int closestMoves(const Histogram& wins, int least, double wanted, auto shareAt) {
    int closest = least;
    double miss = std::abs(shareAt(least) - wanted);
    for (int moves = least + 1; moves < std::ssize(wins.counts()); ++moves) {
        if (wins.counts()[moves] == 0) continue;
        if (const double here = std::abs(shareAt(moves) - wanted); here < miss) {
            closest = moves;
            miss = here;
        }
    }
    return closest;
}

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
    if (!rule.isOn) return std::nullopt;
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

std::optional<StarThresholds> suggestThresholds(const Histogram& winningMoves, int best, double threeShare,
                                                double twoShare) {
    if (winningMoves.total() == 0) return std::nullopt;
    const auto shareAt = [&](int moves) {
        return static_cast<double>(winningMoves.countUpTo(moves)) / static_cast<double>(winningMoves.total());
    };
    const int three = closestMoves(winningMoves, best, threeShare, shareAt);
    return StarThresholds{three, closestMoves(winningMoves, three + 2, twoShare, shareAt)};
}

std::optional<int> suggestTimeLimit(const ModelRuns& play, const Pace& pace, double kept) {
    if (play.winningSpread.empty()) return std::nullopt;
    const double mean = pace.secondsFor(play.total().activityInWins) / static_cast<double>(play.timedWins);
    const int thousandths = play.winningSpread.at(std::clamp(std::lround(100 * kept), 1L, 100L) - 1);
    return static_cast<int>(std::clamp<long>(std::lround(mean * thousandths / 1000), 1, kMaxSeconds));
}

std::optional<int> suggestMoveLimit(ModelRuns play, const Audience& audience, int best, double winRate) {
    const Histogram wins = play.winningMoves(audience.calibration.skills, MoveLimit::Ignore);
    if (wins.total() == 0) return std::nullopt;
    return closestMoves(wins, std::max(1, best), winRate, [&](int moves) {
        play.moveLimit = moves;
        return audience.winRateOf(play);
    });
}

}  // namespace sw
