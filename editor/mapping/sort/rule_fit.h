#pragma once

#include <QString>

#include "rules/level.h"
#include "search/budget.h"

namespace sw {

/// How well rules explain what a game has stored with its levels.
struct RuleFit {
    sort::Rules rules;
    int solutions = 0;
    int solutionsThatWin = 0;
    int pars = 0;
    int parsAtTheOptimum = 0;
    int parsOutOfReach = 0;

    int score() const { return solutionsThatWin + parsAtTheOptimum; }
    /// Such as "run/full (the Water preset)".
    QString name() const;
    /// Such as "3 of 4 stored solutions win".
    QString evidence() const;
};

/// On the first hundred or so sort levels that have a par or a solution.
RuleFit fitOf(const sort::Rules& rules, const std::vector<Level>& levels, const Budget& budget);

/// Of those that have the given move and win rules, if any are given. The default rules, if nothing tells.
RuleFit bestFit(const std::vector<Level>& levels, std::optional<sort::MoveRule> move,
                std::optional<sort::WinRule> win, const Budget& budget);

}  // namespace sw
