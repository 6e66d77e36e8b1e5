#pragma once

#include "review/assessment.h"
#include "search/bot.h"
#include "search/tally.h"

namespace sw {

inline constexpr std::array kReviewBots{BotKind::Random, BotKind::Hint, BotKind::Casual, BotKind::Skilled};

/// What the bots and the exact analysis make of a level. It is the same on every machine.
struct LevelMetrics {
    /// In the order of kReviewBots. They hold only the runs and the winning moves.
    std::array<Tally, kReviewBots.size()> bots;
    /// The share of all positions from which no win is left, for a sort level whose graph is small enough.
    std::optional<double> deadEnds;
    /// Whether it is proven unsolvable, and an extra container or its ad cells give it a win.
    bool needsBooster = false;
    /// For a level with face-down items: the skilled bot with all of them face up.
    std::optional<Tally> sighted;

    const Tally& of(BotKind bot) const {
        return bots.at(std::ranges::find(kReviewBots, bot) - kReviewBots.begin());
    }
};

int reviewRunsOf(BotKind bot);
/// The level must be searchable.
LevelMetrics measureLevel(const Level& level, const SolveResult& solved, std::uint64_t seed,
                          const Budget& budget = {});

/// From 0 to 100; docs/review.md gives the formula. Nothing for a level with no known win.
std::optional<double> difficultyOf(const LevelMetrics& metrics, const Assessment& assessment);

}  // namespace sw
