#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/testers.h"
#include "play/play_session.h"

namespace sw {

/// False, with nothing changed, if the rules or the session's allowance forbid it.
bool perform(PlaySession& play, const Action& action);

/// A game without a move is none, unless boosters alone won it.
bool isAttempt(const TesterGame& game);

/// A tester's game, played again on the rules. Help is free, since the economy may have changed.
struct Replay {
    Replay(const Level& level, const TesterGame& game);

    /// Those that stood in the end.
    PlaySteps steps;
    /// The seconds before each, with those spent on steps that were taken back.
    std::vector<double> pauses;
    /// Why the game cannot have gone as it says; empty if it can.
    std::string fault;
};

}  // namespace sw
