#pragma once

#include "games/sort/pack/graph_analyzer.h"
#include "pack/analysis/live_solver.h"
#include "pack/analysis/win_rate_analyzer.h"

namespace sw {

/// What the background jobs find out about the open level as a whole. Each part signals its own results.
class LevelAnalysis {
public:
    /// Starts all of them over, without a signal. The last win rate stays in view unless it `isAnother`
    /// level.
    void setLevel(const std::shared_ptr<const Level>& level, bool isAnother,
                  const std::shared_ptr<const Theme>& theme, const StarRule& stars);

    LiveSolver& solver() { return solver_; }
    WinRateAnalyzer& winRates() { return winRates_; }
    const GraphAnalyzer& graphAnalyzer() const { return graphAnalyzer_; }
    bool isBusy() const { return solver_.isSearching() || winRates_.isBusy() || graphAnalyzer_.isBusy(); }

private:
    LiveSolver solver_;
    WinRateAnalyzer winRates_;
    GraphAnalyzer graphAnalyzer_;
};

}  // namespace sw
