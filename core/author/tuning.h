#pragma once

#include "analysis/audience.h"
#include "level/tweak.h"

namespace sw {

/// Calls `work` for each index below a count, in any order and on any threads.
using ForEach = std::function<void(int count, const std::function<void(int)>& work)>;

struct TuneOrder {
    Audience audience;
    Pins pins;
    /// The mean share of the goal that lost games are to reach, beside the win rate.
    std::optional<double> lossProgress;
    /// Only where nothing else reaches the target.
    bool mayAddAMoveLimit = true;
    std::uint64_t seed = 1;
    /// Without one, all is done on the calling thread.
    ForEach forEach;
};

/// A level after some edits. It holds a win that the move limit allows.
struct Tuned {
    Level level;
    std::vector<std::string> edits;
    Parts parts;
    double winRate = 0;
    Interval interval;
    /// Nothing if no game was lost.
    std::optional<double> lossProgress;

    /// The greater of its distances from the two targets.
    double missOf(double wantedWinRate, std::optional<double> wantedProgress) const;
};

/// A candidate's figures are from at least this many runs that played no part in finding it.
inline constexpr int kConfirmingRuns = 2000;
/// A candidate this close to its target has reached it.
inline constexpr double kTuningTolerance = 0.05;

/// Up to `count` candidates, those that reach the target first, by their number of edits. If none does, the
/// closest. The level must be searchable. Short of the budget's time, the seed decides the outcome.
std::vector<Tuned> tuneTo(double winRate, int count, const Level& level, const TuneOrder& order,
                          const Budget& budget);

enum class Step { Harder, Easier, Repair };

/// Single edits: those closest to ten points harder or easier first, or those that give the level a win.
/// Their win rates are from the runs that predict any level's.
std::vector<Tuned> stepsFrom(const Level& level, Step step, const TuneOrder& order, const Budget& budget);

}  // namespace sw
