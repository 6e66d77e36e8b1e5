#pragma once

#include <map>

#include "play/play_session.h"
#include "search/budget.h"
#include "search/solve_result.h"

namespace sw {

/// What a search found from one position of a game.
struct Standing {
    SolveResult result;
    bool hasOnlyLoops = false;

    /// With as many moves as the limit leaves.
    bool isWinnableIn(int moves) const { return result.hasWin() && result.moves() <= moves; }
    bool isLostWith(int moves) const {
        return result.status == SolveStatus::Unsolvable || result.lowerBound > moves;
    }
};

/// By the number of the session's moves that had been made.
using Standings = std::map<int, Standing>;

/// Whether a win is still in reach.
struct Outlook {
    enum class State {
        Thinking,
        Undecided,
        InReach,
        OutOfReach,
        OnlyLoops,
        NoMoves,
        Exploded,
        OutOfMoves,
        OutOfTime,
        Won
    };

    State state = State::Thinking;
    /// The length of a win that is in reach, and whether it is the shortest.
    int movesToGo = 0;
    bool isOptimal = false;
    /// The first move after which no win was left; 0 if there never was one.
    std::optional<int> lostAt;
};

/// The step of a game, from 1, before which a win was left and after which none was, if both are proven. Only
/// those after the last booster are looked at.
std::optional<int> losingStepOf(const Level& level, const PlaySteps& steps, const Budget& budget);

Outlook outlookOf(const PlaySession& play, const Standings& standings, bool isSearchable);

}  // namespace sw
