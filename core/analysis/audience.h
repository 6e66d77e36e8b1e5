#pragma once

#include "analysis/playtester.h"

namespace sw {

/// The runs behind a predicted win rate, wherever one is shown. They all have this seed.
inline constexpr int kModelRuns = 1000;
inline constexpr std::uint64_t kModelSeed = 1;

/// Games of one level, by grade of skill, so that any crowd's figures follow from them.
struct ModelRuns {
    static constexpr std::int64_t kAttempts = 1'000'000;

    /// They hold only the runs and the winning moves.
    ByGrade<Tally> grades;
    /// A longer win is a loss. Those are kept, to show what another limit would do.
    std::optional<int> moveLimit;

    std::int64_t runs() const;
    double winRate(Skills skills) const;
    /// The wins in `kAttempts`, with or without those that the move limit would end.
    Histogram winningMoves(Skills skills, MoveLimit limit = MoveLimit::Apply) const;
};

/// Whose win rate is meant: as a rule, the pack's crowd at one place in the pack.
struct Audience {
    Calibration calibration;
    /// From 0. Nothing for a side track.
    std::optional<int> place;
    BotKind bot = BotKind::Player;

    double gain() const;

    double winRateOf(const ModelRuns& play) const;
    /// What the number of runs leaves open, at 95%.
    Interval intervalOf(const ModelRuns& play) const;
    /// Where the players' own rate is to be expected, at 90%. Everywhere, for a crowd that is not calibrated.
    Interval forecastIntervalOf(const ModelRuns& play) const;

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
    ModelRunner(const Level& level, BotKind bot, std::uint64_t seed, MoveLimit limit = MoveLimit::Apply);

    /// Goes on until it has that many runs, or the budget's time is up.
    const ModelRuns& playUpTo(std::int64_t runs, const Budget& budget = {});
    const ModelRuns& play() const { return play_; }
    /// All that is known of its runs so far.
    Tally tally() const;

private:
    std::unique_ptr<Playtester> tester_;
    ByGrade<Tally> tallies_;
    ModelRuns play_;
};

/// The level's `kModelRuns`.
ModelRuns modelRunsOf(const Level& level, const Budget& budget = {}, std::uint64_t seed = kModelSeed);

}  // namespace sw
