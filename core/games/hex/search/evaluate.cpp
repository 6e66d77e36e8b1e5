#include "games/hex/search/evaluate.h"

#include <algorithm>

namespace sw::hex {
namespace {

constexpr std::int64_t kPerClearedTile = 10;
constexpr std::int64_t kPerGoalColorTile = 20;
constexpr std::int64_t kPerTileOnBoard = 6;
constexpr std::int64_t kPerObstacleLayer = -40;
constexpr std::int64_t kPerGoalLayer = -160;
constexpr std::int64_t kPerFreeCell = 30;
constexpr std::int64_t kPerRun = -25;
/// A stack with no free neighbor can only be merged by luck.
constexpr std::int64_t kPerBoxedInStack = -18;
/// Obstacles only break when something clears beside them.
constexpr std::int64_t kPerTileBesideGoalObstacle = 4;

constexpr std::int64_t kPerGoalPoint = 10;

inline bool asksForWoodOrIce(const Goal& goal) {
    return goal.asksFor(Wood) || goal.asksFor(Ice);
}

bool clearsForTheGoal(const Field& field, int cell) {
    const Layout& layout = field.layout();
    const auto isObstacle = [&](int neighbor) {
        return neighbor != layout.cellCount() && field.isObstacle(neighbor);
    };
    return (asksForWoodOrIce(layout.goal) && std::ranges::any_of(layout.neighbors[cell], isObstacle)) ||
           (field.ground(cell).grass > 0 && layout.goal.asksFor(Grass));
}

inline std::int64_t evaluateStack(const Field& field, int cell, Runs stack) {
    return kPerRun * std::ssize(stack) + (field.freeNeighbors(cell) > 0 ? 0 : kPerBoxedInStack) +
           (field.layout().goalHasObstacles && clearsForTheGoal(field, cell)
                ? kPerTileBesideGoalObstacle * stack.back().count
                : 0);
}

}  // namespace

std::int64_t evaluate(const Field& field) {
    const Layout& layout = field.layout();
    std::int64_t score =
        kPerClearedTile * field.cleared() + kPerTileOnBoard * field.tiles() +
        kPerFreeCell * field.freeCells().size() +
        (asksForWoodOrIce(layout.goal) ? kPerGoalLayer : kPerObstacleLayer) * field.obstacleLayers() +
        (layout.goal.asksFor(Grass) ? kPerGoalLayer : 0) * field.grassLayers() +
        kPerGoalPoint * field.points();
    for (const auto& [color, needed] : layout.goal.colors)
        score += kPerGoalColorTile * std::min(needed, field.cleared(color));
    for (int cell = 0; cell < layout.cellCount(); ++cell) {
        if (field.activeTop(cell) != kNoColor) score += evaluateStack(field, cell, field.stack(cell));
    }
    return score;
}

std::int64_t evaluateQuietPlacement(const Field& field, int cell, Runs stack) {
    std::int64_t score = kPerTileOnBoard * heightOf(stack) - kPerFreeCell + evaluateStack(field, cell, stack);
    for (const int neighbor : field.layout().neighbors[cell]) {
        score +=
            kPerBoxedInStack * (field.activeTop(neighbor) != kNoColor) * (field.freeNeighbors(neighbor) == 1);
    }
    return score;
}

}  // namespace sw::hex
