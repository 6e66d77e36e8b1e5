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
    int shortOfItems = 0;

    /// The greater, the likelier.
    std::tuple<bool, int, int> score() const;
    /// Whether the stored solutions or pars speak for the other, in more than one odd level.
    bool replaysWorseThan(const RuleFit& other) const;
    /// Such as "3 of 4 stored solutions win".
    QString evidence() const;
};

/// Those that may tell the rules: each board once, and no drafts whose colors do not add up, unless most are
/// so.
std::vector<Level> votersAmong(std::vector<Level> levels);

/// One for each of the rules, in their order. Each par gets a fixed effort, and at most `seconds`; none is
/// checked without any.
std::vector<RuleFit> fitsOf(const std::vector<Rules>& candidates, const std::vector<Level>& levels,
                            const Budget& budget, double seconds);

}  // namespace sw::sort
