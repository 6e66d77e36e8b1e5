#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/hex/rules/level.h"
#include "games/hex/rules/runs.h"
#include "games/hex/rules/tops.h"

namespace sw::hex {

class Turn;
using AfterClear = void (*)(Turn& turn, int cleared, ColorId color);

/// A tier made ready for dealing: only colors that can come up, with weights in whole thousandths.
struct DealTier {
    int from = 0;
    std::vector<ColorId> colors;
    std::vector<int> weights;
    int totalWeight = 0;
    int minHeight = 0;
    int maxHeight = 0;
    int maxRuns = 0;
    DrawRule draw = DrawRule::Runs;
};

/// What never changes while a level is played, shared by all copies of its board. Cells are known by
/// their index in cell order.
struct Layout {
    explicit Layout(const Level& level);

    int cellCount() const { return static_cast<int>(coords.size()); }
    std::optional<int> indexOf(Coord cell) const;

    Rules rules;
    Goal goal;
    ObstacleCounts obstacles;
    bool goalHasObstacles;
    std::vector<Coord> coords;
    /// In direction order; `cellCount()` where the board ends.
    std::vector<std::array<std::uint16_t, 6>> neighbors;
    std::vector<Blocker> blockers;
    std::vector<int> lockCells;
    /// The one color that cracks the cell, if any.
    std::vector<ColorId> needs;
    std::vector<PropertyValues> values;
    std::vector<AfterClear> afterClear;
    Features features;
    /// Whether a stack that matches no neighbor and is too short to clear is sure to just sit there.
    bool hasQuietPlacements = true;
    Tops tops = Tops::Pointy;
    std::vector<std::vector<Run>> queue;
    /// Empty for a level that just runs out.
    std::vector<DealTier> tiers;
    int fairBelowThousandths = 0;
    /// The most runs that any stack of this level can have.
    int maxRuns = 1;
};

/// Each step of a cascade removes a run.
inline int mostStepsInATurn(const Layout& layout) {
    return layout.cellCount() * layout.maxRuns;
}

}  // namespace sw::hex
