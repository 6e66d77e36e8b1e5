#include "games/hex/rules/field.h"

#include <algorithm>
#include <numeric>

#include "games/hex/rules/mechanics/blast.h"
#include "games/hex/rules/mechanics/grass.h"

namespace sw::hex {

Field::Field(const Level& level, std::shared_ptr<const Layout> layout)
    : layout_(std::move(layout)),
      stacks_(layout_->cellCount(), layout_->maxRuns),
      counts_(level.cells.size()),
      activeTops_(level.cells.size() + 1, kNoColor),
      freeNeighbors_(activeTops_.size()) {
    for (int index = 0; index < layout_->cellCount(); ++index) {
        const Cell& cell = level.cells[index];
        stacks_.assign(index, runsOf(cell.stack));
        tiles_ += static_cast<int>(cell.stack.size());
        if (const Ground ground{valueOn(cell, kGrass), valueOn(cell, kBlast) != 0};
            ground.grass > 0 || ground.blasts) {
            counts_.resize(3 * level.cells.size());
            counts_[grassAt(index)] = ground.grass;
            counts_[blastAt(index)] = ground.blasts;
            grassLayers_ += ground.grass;
        }
        if (cell.blocker == Blocker::None) {
            ++openCells_;
            refresh(index);
            continue;
        }
        counts_[index] = cell.blocker == Blocker::Ad ? 1 : cell.strength;
        if (cell.blocker == Blocker::Wood || cell.blocker == Blocker::Ice) obstacleLayers_ += cell.strength;
    }
}

bool Field::mayCascade(int cell, Runs stack) const {
    const Run top = stack.back();
    // Between turns, only a starting board can hold a run that is long enough to clear.
    return top.count >= layout_->rules.clearAt || !ready_.empty() || !layout_->hasQuietPlacements ||
           std::ranges::any_of(layout_->neighbors[cell],
                               [&](int neighbor) { return activeTop(neighbor) == top.color; });
}

bool Field::meetsGoal() const {
    const Goal& goal = layout_->goal;
    return cleared_ >= goal.tiles && points_ >= goal.points &&
           (goal.obstacles ? obstacleLayers_ + grassLayers_ == 0
                           : std::ranges::equal(freed_, goal.freed, std::greater_equal())) &&
           std::ranges::all_of(goal.colors,
                               [&](const auto& need) { return cleared(need.first) >= need.second; });
}

void Field::smash(int cell) {
    tiles_ -= heightOf(stacks_[cell]);
    stacks_.clear(cell);
    refresh(cell);
}

double Field::goalShare() const {
    const Layout& layout = *layout_;
    double sum = 0;
    int parts = 0;
    const auto add = [&](int have, int needed) {
        if (needed == 0) return;
        sum += std::min(1.0, static_cast<double>(have) / needed);
        ++parts;
    };
    add(cleared(), layout.goal.tiles);
    for (const auto& [color, needed] : layout.goal.colors) add(cleared(color), needed);
    add(points_, layout.goal.points);
    if (layout.goal.obstacles) {
        add(std::reduce(freed_.begin(), freed_.end()),
            std::reduce(layout.obstacles.begin(), layout.obstacles.end()));
    } else {
        for (const Obstacle obstacle : {Wood, Ice, Grass}) add(freed_[obstacle], layout.goal.freed[obstacle]);
    }
    return parts == 0 ? 1 : sum / parts;
}

}  // namespace sw::hex
