#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "base/extra_keys.h"

namespace sw {

/// The skills at which the player model plays.
inline constexpr std::array kSkillGrades{0.1, 0.3, 0.5, 0.7, 0.9};

template <class Value>
using ByGrade = std::array<Value, kSkillGrades.size()>;

/// A bell curve of skill. With no spread, everyone has the middle one.
struct Skills {
    double middle = 0.5;
    double spread = 0.25;

    /// They sum to 1.
    ByGrade<double> shares() const;

    friend bool operator==(Skills, Skills) = default;
};

/// Any stretch of runs has each grade close to its share.
std::size_t gradeOfRun(const ByGrade<double>& shares, std::int64_t run);

/// A model of a game's players: how well they play, and how soon they leave.
struct Calibration {
    static constexpr double kLeastThinking = 0.05;
    static constexpr double kMostThinking = 50;

    Skills skills;
    /// The chance that a player of middling persistence leaves after a loss, and anyone after a win.
    double quitsPerLoss = 0.02;
    double quitsPerWin = 0.003;
    /// Standard deviations: of the log odds of leaving after a loss, and of the log odds of winning.
    double persistenceSpread = 0.8;
    double abilitySpread = 0.8;

    /// The map from the model's log odds of a win, and the log of its moves, to the players' log odds.
    double shift = 0;
    double slope = 1;
    double perLength = 0;
    /// By place in the main line: the log odds that it adds that the weak have left.
    std::vector<double> gains;

    /// Their time to think, over the assumed one, and on how many levels that was fitted; 0 for none.
    double thinking = 1;
    int timedLevels = 0;

    /// How many levels it was fitted on; 0 for none.
    int levels = 0;
    /// Mean misses on levels that the fit did not see: its own, and that of guessing the mean.
    double error = 0;
    double guessError = 0;
    /// Nine in ten of those misses were within this, in log odds.
    double scatter = 0;
    ExtraKeys extra;

    bool isCalibrated() const { return levels > 0; }

    friend bool operator==(const Calibration&, const Calibration&) = default;
};

inline double logOddsOf(double share) {
    return std::log(share / (1 - share));
}

inline double shareOf(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Half a win and half a loss are added, so that it is never 0 or 1.
inline double softened(double share, double runs) {
    return (share * runs + 0.5) / (runs + 1);
}

}  // namespace sw
