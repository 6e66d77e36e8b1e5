#pragma once

#include "analysis/playtester.h"

namespace sw {

/// The runs behind a predicted win rate, wherever one is shown. They all have this seed.
inline constexpr int kModelRuns = 1000;
inline constexpr std::uint64_t kModelSeed = 1;

/// The player model's games of one level, by grade of skill, so that any audience's figures follow from them.
struct ModelRuns {
    static constexpr std::int64_t kAttempts = 1'000'000;
    static constexpr int kLossesKept = 100;

    ByGrade<Tally> grades;
    /// A longer win is a loss. Those are kept, to show what another limit would do.
    std::optional<int> moveLimit;
    /// The numbers of the first runs that were lost, so that they can be played again with help.
    std::vector<int> losses;
    /// In place of the tallies' winning seconds, where those are dropped: for each percent from 1, the
    /// seconds that so many of the wins keep to, in thousandths of their mean.
    std::vector<int> winningSpread;
    std::int64_t timedWins = 0;

    /// Plays one more run into its grade. False if the budget ran out first.
    bool add(Playtester& tester, std::int64_t run, std::size_t grade, const Budget& budget = {});
    void merge(const ModelRuns& other);

    std::int64_t runs() const;
    Tally total() const;
    double winRate(Skills skills) const;
    /// The wins in `kAttempts`, with or without those that the move limit would end.
    Histogram winningMoves(Skills skills, MoveLimit limit = MoveLimit::Apply) const;
    /// The mean share of the goal that lost games reach.
    std::optional<double> lossProgress(Skills skills) const;
    /// For an average attempt.
    double seconds(Skills skills, const Pace& pace) const;
};

/// Whose win rate is meant: as a rule, the pack's players at one place in the pack.
struct Audience {
    Calibration calibration;
    /// From 0. Nothing for a side track.
    std::optional<int> place;
    BotKind bot = BotKind::Player;
    /// Of the pack's theme.
    Feel feel;

    Pace pace() const { return {feel, calibration.thinking}; }
    PlaytestPlan planFor(std::uint64_t seed, MoveLimit limit = MoveLimit::Apply) const {
        return {.bot = bot, .seed = seed, .moveLimit = limit, .pace = pace()};
    }
    double gain() const;

    double winRateOf(const ModelRuns& play) const;
    /// The one that is shown with the win rate. Once calibrated, it is where the players' own rate is to be
    /// expected, at 90%. Until then it is the sampling interval.
    Interval intervalOf(const ModelRuns& play) const;
    /// What the number of runs leaves open, at 95%.
    Interval samplingIntervalOf(const ModelRuns& play) const;

    friend bool operator==(const Audience&, const Audience&) = default;
};

/// What the map from the model's play to the players' goes by.
struct PlayTraits {
    double logOdds = 0;
    /// The log of the moves in a win, against a middling level's.
    double length = 0;

    PlayTraits(const ModelRuns& play, Skills skills);
};

/// Plays one level. The same seed gives the same players with the same luck on any level.
class ModelRunner {
public:
    /// The level must be searchable.
    ModelRunner(const Level& level, PlaytestPlan plan);

    /// Goes on until it has that many runs, or the budget's time is up.
    const ModelRuns& playUpTo(std::int64_t runs, const Budget& budget = {});
    const ModelRuns& play() const { return play_; }

private:
    std::unique_ptr<Playtester> tester_;
    ModelRuns play_;
};

/// Of each tally only the runs, the winning moves, the progress and the activity are kept. The pace bears on
/// those only where the level has a timer.
ModelRuns modelRunsOf(const Level& level, const Budget& budget = {}, const Pace& pace = {},
                      std::uint64_t seed = kModelSeed, int runs = kModelRuns);

}  // namespace sw
