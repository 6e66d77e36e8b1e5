#pragma once

#include <array>
#include <memory>
#include <vector>

#include "base/game.h"
#include "games/hex/rules/cell_set.h"
#include "games/hex/rules/layout.h"

namespace sw::hex {

/// A turn in figures.
struct Cascade {
    int steps = 0;
    int tilesMoved = 0;
    int tilesCleared = 0;
};

/// What lies under a cell's stack.
struct Ground {
    int grass = 0;
    bool blasts = false;
};

/// The cells of a hex board, with what has cleared from them. It knows nothing of trays or dealing.
class Field {
public:
    explicit Field(const Level& level) : Field(level, std::make_shared<const Layout>(level)) {}
    /// For trying many rules on one board: between turns, the layout's owner may change how its cells merge.
    Field(const Level& level, std::shared_ptr<const Layout> layout);

    /// Puts a stack on a free cell and runs the cascade to its end (see turn.cpp).
    Cascade place(int cell, Runs stack, Events* events = nullptr);

    /// Takes an open cell's stack away, without counting it.
    void smash(int cell);
    /// Opens a closed cell, and runs the cascade that follows.
    void open(int cell, Events* events = nullptr);
    /// Exchanges the stacks of two open cells, and runs the cascade from those that are then filled.
    void swap(int first, int second, Events* events = nullptr);

    const Layout& layout() const { return *layout_; }
    Runs stack(int cell) const { return stacks_[cell]; }
    /// The color by which the cell matches: none when it is empty or closed.
    ColorId activeTop(int cell) const { return activeTops_[cell]; }
    /// Whether a stack placed on the cell could start a cascade. If not, it would only sit there.
    bool mayCascade(int cell, Runs stack) const;
    bool isOpen(int cell) const { return counts_[cell] == 0; }
    bool isObstacle(int cell) const {
        return !isOpen(cell) &&
               (layout_->blockers[cell] == Blocker::Wood || layout_->blockers[cell] == Blocker::Ice);
    }
    /// Layers left, or a shut lock's count.
    int strength(int cell) const { return counts_[cell]; }
    const CellSet& freeCells() const { return free_; }
    int freeNeighbors(int cell) const { return freeNeighbors_[cell]; }
    int openCells() const { return openCells_; }
    /// Layers of wood and ice left on the whole board.
    int obstacleLayers() const { return obstacleLayers_; }
    Ground ground(int cell) const {
        return hasGrounds() ? Ground{counts_[grassAt(cell)], counts_[blastAt(cell)] != 0} : Ground();
    }
    bool hasGrounds() const { return counts_.size() > activeTops_.size(); }
    int grassLayers() const { return grassLayers_; }
    /// The cells that have been freed of each.
    const ObstacleCounts& freed() const { return freed_; }
    /// Up to the goal's.
    int points() const { return points_; }
    int tiles() const { return tiles_; }
    int cleared() const { return cleared_; }
    int cleared(ColorId color) const { return clearedByColor_[color]; }
    bool meetsGoal() const;
    /// From 0 to 1, as the mean over the goal's parts.
    double goalShare() const;

private:
    friend class Turn;

    /// Brings the indexes up to date after a cell that was not free opened, or its stack changed.
    void refresh(int cell);
    int grassAt(int cell) const { return layout_->cellCount() + 2 * cell; }
    int blastAt(int cell) const { return grassAt(cell) + 1; }
    void fill(int cell, Runs stack);

    std::shared_ptr<const Layout> layout_;
    StackArray stacks_;
    /// Each cell's strength. Only a level with grass or a blast has those too: one list is quicker to copy.
    std::vector<int> counts_;
    /// Has one entry more than there are cells: the colorless neighbor of every edge.
    std::vector<ColorId> activeTops_;
    /// Also with an entry for the edge.
    std::vector<std::uint8_t> freeNeighbors_;
    CellSet free_;
    CellSet ready_;
    std::array<int, kMaxColors> clearedByColor_{};
    int openCells_ = 0;
    int obstacleLayers_ = 0;
    int grassLayers_ = 0;
    ObstacleCounts freed_{};
    int points_ = 0;
    int tiles_ = 0;
    int cleared_ = 0;
};

inline void Field::refresh(int cell) {
    const Runs runs = stacks_[cell];
    if (runs.empty()) {
        activeTops_[cell] = kNoColor;
        free_.insert(cell);
        for (const int neighbor : layout_->neighbors[cell]) ++freeNeighbors_[neighbor];
        ready_.erase(cell);
        return;
    }
    activeTops_[cell] = runs.back().color;
    if (runs.back().count >= layout_->rules.clearAt &&
        (runs.size() == 1 || layout_->rules.clears == ClearRule::TopRun)) {
        ready_.insert(cell);
    } else {
        ready_.erase(cell);
    }
}

}  // namespace sw::hex
