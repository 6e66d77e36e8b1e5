#pragma once

#include "analysis/lost_games.h"

namespace sw {

/// Whether many lose, and do so long before the end. That makes players leave, and sells no booster.
inline bool isEarlyWall(double winRate, double lossProgress) {
    return winRate <= 0.75 && lossProgress < 0.2;
}

/// One sentence on how the level is lost, such as "Most losses are decided by move 3, when both empty bottles
/// are filled." It claims only what holds of those games. The skin names the containers.
std::string whyLost(const Level& level, const ModelRuns& runs, const LostGames& lost, Skin skin);

}  // namespace sw
