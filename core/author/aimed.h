#pragma once

#include "review/brief.h"

namespace sw {

/// A level that was made to a win rate. It holds a win.
struct AimedLevel {
    Level level;
    /// The predicted one.
    double winRate = 0;
    /// Those of its mechanics that could not be made to matter.
    Features idle;
    /// Of a chapter's level: the mean share of the goal that lost games reach.
    std::optional<double> lossProgress;
};

/// The best of a few tries at the brief, with the game and the rules of `like`. `isWanted` may turn levels
/// down. Short of the budget's time, the seed decides the outcome.
std::optional<AimedLevel> aimAt(const Level& like, Brief brief, std::uint64_t seed, const Budget& budget,
                                const std::function<bool(const Level&)>& isWanted);

/// Whether taking the mechanic away changes the win rate, or the length of a win, by more than chance would.
/// `runs` are the level's own.
bool matters(std::string_view mechanic, const Level& level, const ModelRuns& runs, const Budget& budget);

/// Has the level hold a win, and its optimum if a short search proves one. False if none is found.
bool storeSomeWin(Level& level, const Budget& budget);

}  // namespace sw
