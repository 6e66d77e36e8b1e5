#include "review/suggestions.h"

#include <cmath>

namespace sw {
namespace {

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

std::optional<StarThresholds> suggestThresholds(const Histogram& winningMoves, int best, double threeShare,
                                                double twoShare) {
    if (winningMoves.total() == 0) return std::nullopt;
    const auto shareAt = [&](int moves) {
        return static_cast<double>(winningMoves.countUpTo(moves)) / static_cast<double>(winningMoves.total());
    };
    const int three = closestMoves(winningMoves, best, threeShare, shareAt);
    return StarThresholds{three, closestMoves(winningMoves, three + 2, twoShare, shareAt)};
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
