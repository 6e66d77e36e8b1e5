#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/testers.h"
#include "play/play_session.h"

namespace sw {

/// False, with nothing changed, if the rules or the session's allowance forbid it.
bool perform(PlaySession& play, const Action& action);

/// A tester's game, played again on the rules. Help is free, since the economy may have changed.
struct Replay {
    /// The moves that stood in the end, from the start or from a booster.
    struct Stretch {
        /// Without the move limit.
        Board start;
        int movesLeft = 0;
        std::optional<Booster> after;
        Line line;
        /// The seconds before each move, with those spent on moves that were taken back.
        std::vector<double> pauses;
    };

    Replay(const Level& level, const TesterGame& game);

    std::vector<Stretch> stretches;
    /// Why the game cannot have gone as it says; empty if it can.
    std::string fault;
};

}  // namespace sw
