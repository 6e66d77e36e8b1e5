#pragma once

// What a change to a pack would do to its players, by the model of how they leave.

#include "pack/analysis/pack_review.h"

namespace sw {

/// The step in win rate that is proposed for a level that loses players.
inline constexpr double kEasierBy = 0.15;

/// Whether it has a place in a funnel, and is hard enough for that step.
bool couldBeEasier(const ReviewRow& row);

/// The share of all starters that the level would keep at that win rate and does not now; below 0 if it is
/// harder. Where its losses are measured, only those that its difficulty explains can be kept.
double startersKept(const PackReview& review, const ReviewRow& row, double winRate);

/// `rate`, moved in log odds as far as `to` lies from `from`. Players who win less than the model predicts
/// will go on doing so after an edit.
double shiftedLike(double rate, double from, double to);

/// What an average starter does on the main line.
struct PerStarter {
    /// The share who get past its last level.
    double finishing = 1;
    double attempts = 0;
    /// If the pack has an economy.
    std::optional<double> ads;
    /// By row; nothing off the main line.
    std::vector<std::optional<Retention>> levels;
};
/// `winRates` take the place of the known ones of those rows.
PerStarter perStarterIn(const PackReview& review, const std::map<int, double>& winRates);

}  // namespace sw
