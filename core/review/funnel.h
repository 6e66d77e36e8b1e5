#pragma once

#include <array>
#include <vector>

#include "base/calibration.h"

namespace sw {

/// A level as the funnel sees it.
struct FunnelStep {
    struct Easier {
        int afterLosses = 0;
        /// What the variant adds to a player's log odds of a win.
        double relief = 0;
    };

    /// Wins over attempts, of those who come to it.
    double winRate = 1;
    /// By rising number of losses.
    std::vector<Easier> variants;
    /// For each other board of its pool, in their order: what it adds to those log odds.
    std::vector<double> pool;
};

/// How one level went.
struct Retention {
    /// Shares of the starters: who came to it, who won it, and who did not go on to the next.
    double reach = 1;
    double passed = 1;
    double lost = 0;
    double attemptsToPass = 1;
    double firstWinRate = 1;
};

/// Players on their way through levels. The weak and the impatient leave first, so the rest are stronger.
class Funnel {
public:
    explicit Funnel(const Calibration& calibration);

    Retention pass(const FunnelStep& funnelStep);
    double reach() const { return reach_; }
    /// By how much those who are left have better log odds than the starters.
    double gain() const;

private:
    /// Players who are alike.
    struct Group {
        /// Of those who are left.
        double share = 0;
        double odds = 1;
        double quitsPerLoss = 0;
    };

    /// The odds of a middling starter under which they have that rate.
    double oddsFor(double winRate) const;

    std::vector<Group> groups_;
    double quitsPerWin_;
    double reach_ = 1;
};

}  // namespace sw
