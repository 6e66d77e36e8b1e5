#pragma once

#include "analysis/audience.h"
#include "base/pack.h"

namespace sw {

/// What help does for the games that the player model lost. A game that it won needed none.
struct HelpedTally {
    int losses = 0;
    int rescued = 0;
    int rewardedAds = 0;
    double interstitialsPerAttempt = 0;

    /// These take the level's win rate without help.
    double winRate(double plain) const { return plain + (1 - plain) * rescued / std::max(1, losses); }
    double adsPerAttempt(double plain) const {
        return (1 - plain) * rewardedAds / std::max(1, losses) + interstitialsPerAttempt;
    }
};

/// Plays the losses of `runs`, which were played by that plan, again. Where a game was lost, the model now
/// uses the economy's help, and watches every ad that it needs.
HelpedTally playWithHelp(const Level& level, const ModelRuns& runs, const Economy& economy, HintKind hint,
                         const PlaytestPlan& plan, const Budget& budget = {});

}  // namespace sw
