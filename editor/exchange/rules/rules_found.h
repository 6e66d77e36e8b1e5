#pragma once

#include <QStringList>

#include "exchange/rules/recording.h"

namespace sw {

/// A recorded move that the rules play otherwise.
struct Miss {
    QString file;
    int line = 0;
    /// Among the moves of its game, from 1.
    int number = 0;
    /// Under the rules, and with any placed stack first in its queue.
    Level before;
    Move move;
    std::vector<Stack> theirs;
    std::vector<Stack> ours;
    QString sentence;

    /// The places whose stacks differ.
    std::vector<int> differences() const;
    /// `before` with one of the two boards.
    Level with(const std::vector<Stack>& board) const;
};

/// What recorded play tells of a game's rules.
struct RulesFound {
    /// Those that explain the most moves, the likeliest first. Never empty.
    std::vector<RuleSet> best;
    /// A move that the game refused is one too.
    int moves = 0;
    int explained = 0;
    std::optional<Miss> firstMiss;
    /// Turned as the rules need them.
    Recording games;
    /// The keys on which the best differ.
    QStringList undecided;

    const RuleSet& rules() const { return best.front(); }
    /// With what no recording shows, such as the size of a tray, as it is known.
    RuleSet rulesOver(const RuleSet& known) const;
    bool explainsAll() const { return explained == moves; }
    /// Whether it answers the question of the rules: all is explained, and only details are undecided.
    bool settles() const;
    /// Such as "These rules explain all 360 recorded moves".
    QString headline() const;
    /// What is undecided or missed, in a sentence; empty if nothing is.
    QString reservation() const;
};

/// Tries the rules of the recording's game on each move, from the board before it.
RulesFound findRules(Recording games);

/// With the numbers that no picture asks for, such as the height of a clear, taken from the other.
RuleSet withCountsFrom(const RuleSet& rules, const RuleSet& other);
/// As a level's `rules`, with every key that a recording can show.
std::string jsonOfRules(const RuleSet& rules);
/// A clause, such as "one item moves, and only full containers win".
QString wordsForRules(const RuleSet& rules);
/// The object as the rules of each game that has all its keys. Throws FormatError if none has.
std::vector<RuleSet> readRuleSets(std::string_view text);

}  // namespace sw
