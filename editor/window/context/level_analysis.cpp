#include "window/context/level_analysis.h"

namespace sw {

void LevelAnalysis::setLevel(const std::shared_ptr<const Level>& level, bool isAnother,
                             const std::shared_ptr<const Theme>& theme, const StarRule& stars) {
    const std::array quiet{QSignalBlocker(solver_), QSignalBlocker(graphAnalyzer_)};
    winRates_.setLevel(level, !isAnother);
    solver_.setLevel(level, theme, stars);
    graphAnalyzer_.setLevel(level);
}

}  // namespace sw
