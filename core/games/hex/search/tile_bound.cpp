#include "games/hex/search/tile_bound.h"

#include <algorithm>
#include <fmt/format.h>

#include "games/hex/rules/tile_counts.h"

namespace sw::hex {

TileBound::TileBound(const Layout& layout) {
    if (layout.goal.tiles > 0) addNeed(layout, kNoColor, layout.goal.tiles);
    for (const auto& [color, tiles] : layout.goal.colors) addNeed(layout, color, tiles);
}

void TileBound::addNeed(const Layout& layout, ColorId color, int tiles) {
    Need& need = needs_.emplace_back(Need{color, tiles, {0}, mostSpawned(layout, color)});
    for (const std::vector<Run>& stack : layout.queue) {
        need.queuedBefore.push_back(need.queuedBefore.back() + tilesIn(stack, color));
    }
}

std::optional<int> TileBound::movesNeeded(const Board& board) const {
    int moves = 1;
    for (const Need& need : needs_) {
        const std::optional<int> forThis = movesFor(need, board);
        if (!forThis) return std::nullopt;
        moves = std::max(moves, *forThis);
    }
    return moves;
}

std::optional<int> TileBound::movesFor(const Need& need, const Board& board) {
    const Field& field = board.field();
    int missing =
        need.tiles - (need.color == kNoColor ? field.cleared() + field.tiles() : field.cleared(need.color));
    for (int cell = 0; need.color != kNoColor && missing > 0 && cell < field.layout().cellCount(); ++cell) {
        missing -= tilesIn(field.stack(cell), need.color);
    }
    if (missing <= 0) return 0;

    std::array<int, kMaxTraySize> inTray{};
    int waiting = 0;
    for (int slot = 0; slot < board.tray().size(); ++slot) {
        if (!board.tray()[slot].empty()) inTray[waiting++] = tilesIn(board.tray()[slot], need.color);
    }
    std::sort(inTray.begin(), inTray.begin() + waiting, std::greater());
    const bool emptiesTrayFirst = field.layout().rules.refill == RefillRule::WhenEmpty;
    for (int placed = 0; placed < waiting; ++placed) {
        missing -= inTray[placed];
        if (missing <= 0) return emptiesTrayFirst ? placed + 1 : 1;
    }

    // How many more stacks must be dealt. All but a tray's worth of them must also have been placed.
    const auto next = need.queuedBefore.begin() + board.dealer().queuePosition();
    const auto enough = std::lower_bound(next, need.queuedBefore.end(), *next + missing);
    int dealt = static_cast<int>(enough - next);
    if (enough == need.queuedBefore.end()) {
        if (need.mostSpawned == 0) return std::nullopt;
        missing -= need.queuedBefore.back() - *next;
        dealt += (missing + need.mostSpawned - 1) / need.mostSpawned - 1;
    }
    const int traySize = board.tray().size();
    return emptiesTrayFirst ? waiting + (dealt - 1) / traySize * traySize + 1 : dealt + 1;
}

std::optional<std::string> whyCountsFail(const Level& level) {
    if (!covers(kCountable, featuresOf(level))) return std::nullopt;
    if (const auto tiles = tilesEverDealt(level, kNoColor); tiles && *tiles < level.goal.tiles) {
        return fmt::format("the goal needs {} tiles, and the level has only {}", level.goal.tiles, *tiles);
    }
    for (const auto& [color, needed] : level.goal.colors) {
        if (const auto tiles = tilesEverDealt(level, color); tiles && *tiles < needed) {
            return fmt::format("the goal needs {} {} tiles, and the level has only {}", needed,
                               level.info.palette.name(color), *tiles);
        }
    }
    const ObstacleCounts cells = level.goal.countsObstacles() ? obstaclesIn(level) : level.goal.freed;
    for (const Obstacle obstacle : {Wood, Ice, Grass}) {
        if (cells[obstacle] < level.goal.freed[obstacle])
            return fmt::format("the goal needs {} cells freed of {}, and the level has only {}",
                               level.goal.freed[obstacle], kObstacleNames[obstacle], cells[obstacle]);
    }
    return std::nullopt;
}

Parts misfitsOf(const Level& level) {
    return whyCountsFail(level) ? Parts{TheGoal{}} : Parts();
}

}  // namespace sw::hex
