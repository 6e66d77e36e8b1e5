#include "review/funnel.h"

#include <algorithm>
#include <utility>

namespace sw {
namespace {

/// Gauss-Hermite points and weights, which stand for a bell curve.
constexpr std::array<std::pair<double, double>, 5> kBell{
    {{-2.85697, 0.011257}, {-1.35563, 0.222076}, {0, 0.533334}, {1.35563, 0.222076}, {2.85697, 0.011257}}};
/// A level that the model never won in its runs is still won now and then.
constexpr double kLeastRate = 0.001;

/// One player's expected attempts at one version of a level, and chances of a win and of still trying.
struct Spell {
    double attempts = 0;
    double wins = 0;
    double stays = 0;

    Spell() = default;
    /// With no `tries`, until a win or until the player leaves.
    Spell(double odds, double quitsPerLoss, int tries = 0) {
        const double chance = odds / (1 + odds);
        const double again = (1 - chance) * (1 - quitsPerLoss);
        stays = tries > 0 ? std::pow(again, tries) : 0;
        attempts = (1 - stays) / (1 - again);
        wins = chance * attempts;
    }
};

/// The same on a level and the boards of its pool, which take turns.
Spell spellInPool(double odds, const std::vector<double>& pool, double quitsPerLoss, int tries) {
    if (pool.empty()) return {odds, quitsPerLoss, tries};
    Spell all;
    all.stays = 1;
    const auto boards = static_cast<int>(pool.size()) + 1;
    for (int turn = 0; turn < (tries > 0 ? tries : boards); ++turn) {
        const Spell one(turn % boards == 0 ? odds : odds * std::exp(pool[turn % boards - 1]), quitsPerLoss,
                        1);
        all.attempts += all.stays * one.attempts;
        all.wins += all.stays * one.wins;
        all.stays *= one.stays;
    }
    if (tries > 0) return all;
    // Each further round is the same, for those who are still there.
    all.attempts /= 1 - all.stays;
    all.wins /= 1 - std::exchange(all.stays, 0);
    return all;
}

}  // namespace

Funnel::Funnel(const Calibration& calibration) : quitsPerWin_(calibration.quitsPerWin) {
    for (const auto& [ability, able] : kBell) {
        for (const auto& [persistence, persistent] : kBell)
            groups_.push_back(
                {able * persistent, std::exp(ability * calibration.abilitySpread),
                 shareOf(logOddsOf(calibration.quitsPerLoss) - persistence * calibration.persistenceSpread)});
    }
}

double Funnel::gain() const {
    double sum = 0;
    for (const Group& group : groups_) sum += group.share * std::log(group.odds);
    return sum;
}

double Funnel::oddsFor(double winRate) const {
    constexpr int kRounds = 8;
    const double rate = std::clamp(winRate, kLeastRate, 1 - kLeastRate / 10);
    const double wanted = rate / (1 - rate);
    double odds = wanted;
    for (int round = 0; round < kRounds; ++round) {
        double wins = 0;
        double losses = 0;
        for (const Group& group : groups_) {
            const Spell spell(odds * group.odds, group.quitsPerLoss);
            wins += group.share * spell.wins;
            losses += group.share * spell.wins / (odds * group.odds);
        }
        const double step = wanted * losses / wins;
        odds *= step;
        if (std::abs(step - 1) < 1e-7) break;
    }
    return odds;
}

Retention Funnel::pass(const FunnelStep& funnelStep) {
    const double odds = oddsFor(funnelStep.winRate);
    double attempts = 0;
    double wins = 0;
    double firstWins = 0;
    for (Group& group : groups_) {
        firstWins += group.share * odds * group.odds / (1 + odds * group.odds);
        double trying = std::exchange(group.share, 0);
        FunnelStep::Easier now;
        const auto play = [&](int tries) {
            const Spell spell =
                now.afterLosses == 0
                    ? spellInPool(odds * group.odds, funnelStep.pool, group.quitsPerLoss, tries)
                    : Spell(odds * group.odds * std::exp(now.relief), group.quitsPerLoss, tries);
            attempts += trying * spell.attempts;
            group.share += trying * spell.wins;
            trying *= spell.stays;
        };
        for (const FunnelStep::Easier& next : funnelStep.variants) {
            if (next.afterLosses > now.afterLosses) play(next.afterLosses - now.afterLosses);
            now = next;
        }
        play(0);
        wins += group.share;
    }
    for (Group& group : groups_) group.share /= wins;
    const double before = std::exchange(reach_, reach_ * wins * (1 - quitsPerWin_));
    return {before, before * wins, before - reach_, attempts / wins, firstWins};
}

}  // namespace sw
