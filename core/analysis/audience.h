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

    std::int64_t runs() const;
    Tally total() const;
    double winRate(Skills skills) const;
    /// The wins in `kAttempts`, with or without those that the move limit would end.
    Histogram winningMoves(Skills skills, MoveLimit limit = MoveLimit::Apply) const;
};

/// Whose win rate is meant: as a rule, the pack's players at one place in the pack.
struct Audience {
    Calibration calibration;
    /// From 0. Nothing for a side track.
    std::optional<int> place;
    BotKind bot = BotKind::Player;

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
    ModelRunner(const Level& level, BotKind bot, std::uint64_t seed, MoveLimit limit = MoveLimit::Apply)
        : ModelRunner(level, {.bot = bot, .seed = seed, .moveLimit = limit}) {}
    ModelRunner(const Level& level, PlaytestPlan plan);

    /// Goes on until it has that many runs, or the budget's time is up.
    const ModelRuns& playUpTo(std::int64_t runs, const Budget& budget = {});
    const ModelRuns& play() const { return play_; }

private:
    std::unique_ptr<Playtester> tester_;
    ModelRuns play_;
};

/// Of each tally only the runs and the winning moves are kept.
ModelRuns modelRunsOf(const Level& level, const Budget& budget = {}, std::uint64_t seed = kModelSeed,
                      int runs = kModelRuns);

}  // namespace sw
