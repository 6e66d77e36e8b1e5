#pragma once

#include "base/pack.h"
#include "level/level.h"
#include "search/budget.h"
#include "search/tally.h"

namespace sw {

struct HelpedTally {
    int runs = 0;
    int wins = 0;
    int rewardedAds = 0;
    int interstitials = 0;

    double winRate() const { return static_cast<double>(wins) / runs; }
    double adsPerAttempt() const { return static_cast<double>(rewardedAds + interstitials) / runs; }
};

/// The casual bot, using an economy's help and watching every ad that it needs. Each run is that of
/// `playtest` with the same seed, until the first help. The level must be searchable.
HelpedTally playWithHelp(const Level& level, const Economy& economy, HintKind hint, int runs,
                         std::uint64_t seed, const Budget& budget = {});

}  // namespace sw
