#pragma once

#include <QString>

#include "level/level.h"

namespace sw {

/// A small board and a move or two, on which rules differ.
struct RuleTrial {
    Level board;
    Line moves;
    /// Says what the player does.
    QString prompt;
};

/// How a trial ends under one set of rules.
struct TrialEnd {
    /// The same for ends that look the same.
    std::size_t look = 0;
    /// How much there is to watch.
    int steps = 0;
};

/// Finds a game's rules by asking a designer what it does on small boards.
class RuleQuiz {
public:
    struct Outcome {
        /// The trial's board, under rules that end so.
        Level board;
        QString caption;
        std::vector<RuleSet> rules;
    };
    struct Round {
        Line moves;
        QString prompt;
        /// Two or three, the likeliest first.
        std::vector<Outcome> outcomes;
    };

    /// `like` gives the game, and what no picture asks, such as the height of a clear. Evidence may have left
    /// only the rules `among`.
    explicit RuleQuiz(const RuleSet& like, const std::vector<RuleSet>& among = {});

    /// Nothing once no board tells the rules that are left apart.
    const std::optional<Round>& round() const { return round_; }
    void choose(std::size_t outcome);
    /// The likeliest of those that are left.
    const RuleSet& rules() const { return left_.front(); }

private:
    void chooseRound();

    std::vector<RuleSet> left_;
    std::optional<Round> round_;
};

}  // namespace sw
