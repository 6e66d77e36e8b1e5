#pragma once

#include "jobs/level_facts.h"

namespace sw {

struct ReviewRow {
    /// From 1.
    int number = 0;
    QString file;
    std::shared_ptr<const LevelFacts> facts;
    std::optional<double> score;
    std::optional<double> target;
    /// Errors first.
    std::vector<Flag> flags;
    std::optional<PlayerRecord> players;
    /// Whether the gameplay has changed since they played it.
    bool arePlayersOutdated = false;

    std::optional<StarThresholds> stars() const {
        return facts->assessment ? facts->assessment->stars : std::nullopt;
    }
    std::optional<StarBaseline> best() const {
        return facts->assessment ? facts->assessment->baseline : std::nullopt;
    }
    /// Null until the level has been measured.
    const Tally* tallyOf(BotKind bot) const { return facts->metrics ? &facts->metrics->of(bot) : nullptr; }
    /// Of the bot's wins, with one, two and three stars.
    std::optional<std::array<double, 3>> sharesOf(BotKind bot) const;
    /// What face-down items cost the skilled bot.
    struct Price {
        /// In an average win.
        std::optional<double> moves;
        double winRate = 0;
    };
    std::optional<Price> priceOfNotKnowing() const;
    bool hasError() const { return !flags.empty() && flags.front().severity == Severity::Error; }
};

/// A pack as a producer sees it. The window and the report both show this.
struct PackReview {
    PackReview() = default;
    PackReview(const PackManifest& manifest, const PackFacts& facts);

    std::vector<ReviewRow> rows;
    Scores scores;
    /// Empty without a target curve.
    std::vector<double> targets;
    std::vector<bool> pinned;
    bool hasEconomy = false;
    bool hasPlayers = false;
    /// Between the score and the share of the players' attempts that fail, and the levels that have both.
    std::optional<double> correlation;
    int correlatedLevels = 0;
};

/// Measures every level, as many at once as the budget has memory for. `advance` is called for each, in
/// order.
PackFacts measurePack(const std::vector<LevelSource>& sources, const FactFinder& finder, const Budget& budget,
                      const std::function<void()>& advance);

}  // namespace sw
