#pragma once

#include "analysis/helped_play.h"
#include "analysis/solve.h"
#include "review/stars.h"

namespace sw {

/// All that is worked out about one level. `assess` stops after the stars; a pack's review adds the rest.
struct LevelFigures {
    SolveResult result;
    std::optional<StarThresholds> stars;
    /// Nothing without a win, or where the overrides make it needless.
    std::optional<StarBaseline> baseline;

    std::optional<ModelRuns> runs;
    /// For a level with face-down items: the first of those runs, with all items face up.
    std::optional<ModelRuns> faceUpRuns;
    /// If the pack has an economy.
    std::optional<HelpedTally> helped;
    /// Whether it is proven unsolvable, and an extra container or its ad cells give it a win.
    bool needsBooster = false;
};

/// A level has a win rate once the solver or the model has won it.
inline bool hasWinRate(const SolveResult& result, const ModelRuns& runs) {
    return result.hasWin() || runs.winRate({}) > 0;
}

/// Stars count moves, so a dealt level gets them from games that no timer cuts short.
Level withoutTimer(Level level);

using FiguresProgress = std::function<void(const LevelFigures&)>;

LevelFigures assess(const Level& level, const Budget& budget, const StarRule& rule = {},
                    const FiguresProgress& progress = {});

/// The thresholds alone, with a fixed effort. `known` saves playing the level's `kModelRuns` again.
std::optional<StarThresholds> starThresholdsOf(const Level& level, const Budget& budget, const StarRule& rule,
                                               const ModelRuns* known = nullptr);

bool winsWithBoosters(const Level& level, const Budget& budget);
/// The level must have face-down items.
ModelRuns faceUpRunsOf(const Level& level, const Budget& budget, const Pace& pace, std::uint64_t seed);

/// Puts what was found into the level: the win, and its length if that is proven shortest. What
/// the result shows to be wrong is removed. Returns whether anything changed.
bool storeResult(Level& level, const SolveResult& result);

}  // namespace sw
