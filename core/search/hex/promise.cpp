#include "search/hex/promise.h"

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

bool isObstacle(const Field& field, int cell) {
    const Closure closure = field.layout().closures[cell];
    return !field.isOpen(cell) && (closure == Closure::Wood || closure == Closure::Ice);
}

inline std::int64_t promiseOfStack(const Field& field, int cell, Runs stack) {
    const Layout& layout = field.layout();
    const bool isBesideGoal =
        layout.goal.obstacles && std::ranges::any_of(layout.neighbors[cell], [&](int neighbor) {
            return neighbor != layout.cellCount() && isObstacle(field, neighbor);
        });
    return kPerRun * std::ssize(stack) + (field.freeNeighbors(cell) > 0 ? 0 : kPerBoxedInStack) +
           (isBesideGoal ? kPerTileBesideGoalObstacle * stack.back().count : 0);
}

}  // namespace

std::int64_t promiseOf(const Field& field) {
    const Layout& layout = field.layout();
    std::int64_t promise =
        kPerClearedTile * field.cleared() + kPerTileOnBoard * field.tiles() +
        kPerFreeCell * field.freeCells().size() +
        (layout.goal.obstacles ? kPerGoalLayer : kPerObstacleLayer) * field.obstacleLayers();
    for (const auto& [color, needed] : layout.goal.colors)
        promise += kPerGoalColorTile * std::min(needed, field.cleared(color));
    for (int cell = 0; cell < layout.cellCount(); ++cell) {
        if (field.activeTop(cell) != kNoColor) promise += promiseOfStack(field, cell, field.stack(cell));
    }
    return promise;
}

std::int64_t promiseOfQuietPlacement(const Field& field, int cell, Runs stack) {
    std::int64_t promise =
        kPerTileOnBoard * heightOf(stack) - kPerFreeCell + promiseOfStack(field, cell, stack);
    for (const int neighbor : field.layout().neighbors[cell]) {
        promise +=
            kPerBoxedInStack * (field.activeTop(neighbor) != kNoColor) * (field.freeNeighbors(neighbor) == 1);
    }
    return promise;
}

double goalShare(const Field& field) {
    const Layout& layout = field.layout();
    double sum = 0;
    int parts = 0;
    const auto add = [&](int have, int needed) {
        if (needed == 0) return;
        sum += std::min(1.0, static_cast<double>(have) / needed);
        ++parts;
    };
    add(field.cleared(), layout.goal.tiles);
    for (const auto& [color, needed] : layout.goal.colors) add(field.cleared(color), needed);
    if (layout.goal.obstacles) {
        int obstacles = 0;
        int broken = 0;
        for (int cell = 0; cell < layout.cellCount(); ++cell) {
            if (layout.closures[cell] != Closure::Wood && layout.closures[cell] != Closure::Ice) continue;
            ++obstacles;
            broken += field.isOpen(cell);
        }
        add(broken, obstacles);
    }
    return parts == 0 ? 1 : sum / parts;
}

}  // namespace sw::hex
