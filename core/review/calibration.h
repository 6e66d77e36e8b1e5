#pragma once

#include <span>

#include "analysis/audience.h"
#include "base/figure_set.h"

namespace sw {

/// With fewer levels of this many attempts, a fit would say more about chance than about the players.
inline constexpr int kLeastLevelsToFit = 8;
inline constexpr int kLeastAttemptsToFit = 30;

/// A level of the pack. Either side is null if it is not known.
struct Evidence {
    const ModelRuns* model = nullptr;
    const PlayerRecord* players = nullptr;
    bool isOnMainLine = true;
    /// What a cohort did in this place, also if the level has changed since. Only a cohort shows who leaves.
    const PlayerRecord* cohort = nullptr;

    bool counts() const { return model && players && players->attempts >= kLeastAttemptsToFit; }
    bool showsLeaving() const { return isOnMainLine && cohort && cohort->attempts >= kLeastAttemptsToFit; }
};

/// Takes the main line in the order of play, and then the side tracks. Nothing if there is too little data.
/// docs/players.md has the method.
std::optional<Calibration> calibrate(std::span<const Evidence> levels);

}  // namespace sw
