#pragma once

#include <QString>

#include "level/level.h"
#include "search/budget.h"

namespace sw::sort {

/// How well rules explain a game's levels and what it has stored with them.
struct RuleFit {
    Rules rules;
    int solutions = 0;
    int solutionsThatWin = 0;
    int pars = 0;
    int parsAtTheOptimum = 0;
    int parsOutOfReach = 0;
    int wonAtTheStart = 0;
    int searched = 0;
    int unsolvable = 0;

    /// The greater, the better. A game has no level that is won already and few that cannot be.
    std::tuple<bool, bool, int, int> score() const;
    /// Such as "a single item moves and uniform containers win (the default)".
    QString name() const;
    /// Such as "3 of 4 stored solutions win".
    QString evidence() const;
};

/// On a sample of the levels, with a fixed effort and at most `seconds` for each.
RuleFit fitOf(const Rules& rules, const std::vector<Level>& levels, const Budget& budget, double seconds);

}  // namespace sw::sort
