#pragma once

#include "analysis/audience.h"
#include "analysis/win_judge.h"

namespace sw {

struct LostGame {
    enum class Ending { NoMove, GaveUp, Exploded, FullBoard, NoStacks, OutOfMoves, OutOfTime };
    /// What its deciding move did with the empty containers.
    enum class Spares { Untouched, OneFilled, LastFilled };

    PlayedRun run;
    Ending ending = Ending::GaveUp;
    WinJudge::Ruling ruling;
    Spares spares = Spares::Untouched;
};

/// The first of a bot's lost games on a level, played again and judged.
struct LostGames {
    static constexpr std::size_t kFewestToExplain = 10;

    std::vector<LostGame> games;
    int sparesAtStart = 0;

    /// Over the games that had a deciding move. Empty unless nearly all games are proven one way or the
    /// other, since the rest would skew it.
    Histogram decidedAt() const;
};

/// `runs` were played by that plan. Each game that is added is told to `progress`. A level that has no win at
/// its start has no deciding move.
LostGames lostGamesOf(const Level& level, PlaytestPlan plan, const ModelRuns& runs, const Budget& budget,
                      const std::function<void(const LostGames&)>& progress = {});

/// A game that was lost as most are.
struct TypicalLoss {
    PlayedRun run;
    /// Its deciding move, from 1, and one in its place that keeps a win; where those are proven.
    std::optional<int> decidedAt;
    std::optional<Move> savingMove;
};
std::optional<TypicalLoss> typicalLossOf(const Level& level, const LostGames& lost, const Budget& budget);
/// The same from the model's usual runs, for a caller that has none yet.
std::optional<TypicalLoss> typicalLossOf(const Level& level, const Pace& pace, const Budget& budget);

/// The shares of the lost games that a little help turns into wins, as the same player goes on.
struct Rescues {
    static constexpr int kMoreMoves = 5;

    std::optional<double> byOneBooster;
    /// For a level with a move limit.
    std::optional<double> byMoreMoves;
};
/// Without `boosters`, it is an extra container or a hammer. The runs must be the player model's.
Rescues rescuesOf(const Level& level, PlaytestPlan plan, const ModelRuns& runs,
                  const std::set<Booster>& boosters, const Budget& budget);

}  // namespace sw
