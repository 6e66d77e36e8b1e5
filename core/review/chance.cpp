#include "review/chance.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sw {
namespace {

constexpr double kFalseAlarms = 0.05;

/// Whether a gap with that variance is rarer than `kFalseAlarms` over so many tests.
bool isBeyondChance(double gap, double variance, double tests) {
    return variance > 0 && std::erfc(std::abs(gap) / std::sqrt(2 * variance)) * tests < kFalseAlarms;
}

/// Calls `differ(first, second, the number of pairs)`.
template <class Arm, class Differ>
bool anyPairDiffers(std::span<const Arm> arms, Differ differ) {
    const auto count = static_cast<double>(arms.size());
    for (std::size_t first = 0; first < arms.size(); ++first) {
        for (const Arm& second : arms.subspan(first + 1)) {
            if (differ(arms[first], second, count * (count - 1) / 2)) return true;
        }
    }
    return false;
}

/// One player's attempts go alike, so they say less than as many players' would.
double independentAttemptsOf(const PlayerRecord& record) {
    constexpr double kLikeness = 0.15;
    const double each = 1.0 * record.attempts / std::max(1, record.players.value_or(record.wins));
    // Without a count of players, few wins must not pass for few players.
    constexpr double kMostAssumed = 10;
    return record.attempts /
           (1 + kLikeness * (std::clamp(each, 1.0, record.players ? each + 1 : kMostAssumed) - 1));
}

/// Of the mean number of levels that a starter starts.
double varianceOfMean(const ArmFunnel& arm) {
    double squares = 0;
    for (int level = 0; const double reach : arm.reach) squares += (2 * level++ + 1) * reach;
    return std::max(0.0, squares - std::pow(arm.levelsPerStarter(), 2)) / arm.starters;
}

/// Some leave at any level, and some more with each failure.
struct LeavingRule {
    double anyway = 0;
    double perFailure = 0;

    double shareAt(const Leaving& level) const {
        return 1 - (1 - anyway) * std::pow(1 - perFailure, level.failures);
    }
};

/// By the least absolute misses, which a cliff does not bend.
LeavingRule leavingRuleOf(std::span<const Leaving> levels) {
    constexpr int kSteps = 25;
    constexpr double kMostPerFailure = 0.25;
    LeavingRule best;
    double leastMiss = HUGE_VAL;
    std::vector<double> rests(levels.size());
    for (int step = 0; step <= kSteps; ++step) {
        LeavingRule rule{0, kMostPerFailure * std::pow(1.0 * step / kSteps, 2)};
        std::ranges::transform(levels, rests.begin(), [&](const Leaving& level) {
            return 1 - (1 - level.share) / std::max(1e-9, 1 - rule.shareAt(level));
        });
        const auto middle = rests.begin() + (std::ssize(rests) - 1) / 2;
        std::ranges::nth_element(rests, middle);
        rule.anyway = std::max(0.0, *middle);
        double miss = 0;
        for (const Leaving& level : levels) miss += std::abs(level.share - rule.shareAt(level));
        if (miss >= leastMiss) continue;
        leastMiss = miss;
        best = rule;
    }
    return best;
}

}  // namespace

bool winRatesDiffer(std::span<const PlayerRecord> arms, int tests) {
    return anyPairDiffers(arms, [&](const PlayerRecord& first, const PlayerRecord& second, double pairs) {
        constexpr int kLeastAttempts = 10;
        if (std::min(first.attempts, second.attempts) < kLeastAttempts) return false;
        const double both = (1.0 * first.wins + second.wins) / (1.0 * first.attempts + second.attempts);
        return isBeyondChance(
            first.winRate() - second.winRate(),
            both * (1 - both) * (1 / independentAttemptsOf(first) + 1 / independentAttemptsOf(second)),
            pairs * tests);
    });
}

double ArmFunnel::levelsPerStarter() const {
    return std::accumulate(reach.begin(), reach.end(), 0.0);
}

std::vector<ArmFunnel> armFunnelsOf(const FigureSet& set) {
    std::vector<ArmFunnel> arms;
    for (const PlayedLevel& level : set.levels) {
        if (level.track > 0 || level.number == 0 || level.record.attempts == 0) continue;
        for (const auto& [name, record] : level.arms) {
            if (level.number == 1 && record.reached > 0) arms.push_back({name, *record.reached});
        }
        for (ArmFunnel& arm : arms) {
            const auto here = level.arms.find(arm.name);
            arm.reach.push_back(
                here == level.arms.end() ? 0 : 1.0 * here->second.reached.value_or(0) / arm.starters);
        }
    }
    return arms;
}

bool funnelsDiffer(std::span<const ArmFunnel> arms) {
    return anyPairDiffers(arms, [](const ArmFunnel& first, const ArmFunnel& second, double pairs) {
        constexpr int kLeastStarters = 10;
        // Where all of an arm stop at one level it has no spread, and the gap is still real.
        constexpr double kLeastVariance = 1e-9;
        return std::min(first.starters, second.starters) >= kLeastStarters &&
               isBeyondChance(first.levelsPerStarter() - second.levelsPerStarter(),
                              kLeastVariance + varianceOfMean(first) + varianceOfMean(second), pairs);
    });
}

std::vector<std::optional<double>> cliffsAmong(std::span<const Leaving> levels) {
    constexpr int kLeastPlayers = 20;
    constexpr std::size_t kLeastLevels = 3;
    constexpr double kLeastExcess = 0.05;
    constexpr double kLeastRatio = 1.5;
    std::vector<Leaving> telling;
    std::ranges::copy_if(levels, std::back_inserter(telling),
                         [](const Leaving& level) { return level.players >= kLeastPlayers; });
    std::vector<std::optional<double>> cliffs(levels.size());
    if (telling.size() < kLeastLevels) return cliffs;
    const LeavingRule rule = leavingRuleOf(telling);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const Leaving& level = levels[index];
        const double explained = rule.shareAt(level);
        // The arcsine makes the variance the same for any share, also near 0.
        const double gap = 2 * (std::asin(std::sqrt(level.share)) - std::asin(std::sqrt(explained)));
        if (level.players >= kLeastPlayers &&
            level.share > std::max(explained + kLeastExcess, kLeastRatio * explained) &&
            isBeyondChance(gap, 1.0 / level.players, static_cast<double>(telling.size())))
            cliffs[index] = explained;
    }
    return cliffs;
}

}  // namespace sw
