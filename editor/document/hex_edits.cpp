#include "document/hex_edits.h"

#include <algorithm>
#include <cstdlib>

#include "rules/limits.h"

namespace sw::hex {
namespace {

/// Null where tiles cannot lie.
Stack* holderAt(Level& level, Site site) {
    if (const auto* queued = std::get_if<Queued>(&site)) {
        if (queued->index >= kMaxQueuedStacks) return nullptr;
        return queued->index < std::ssize(level.queue) ? &level.queue[queued->index]
                                                       : &level.queue.emplace_back();
    }
    const auto cell = std::ranges::find(level.cells, std::get<Coord>(site), &Cell::at);
    return cell == level.cells.end() || cell->closure == Closure::Wood ? nullptr : &cell->stack;
}

bool pile(Level& level, Site site, const Stack& tiles) {
    Stack* stack = holderAt(level, site);
    if (!stack || stack->size() + tiles.size() > kMaxStackTiles) return false;
    stack->insert(stack->end(), tiles.begin(), tiles.end());
    return true;
}

}  // namespace

Stack stackAt(const Level& level, Site site) {
    if (const auto* queued = std::get_if<Queued>(&site)) {
        return queued->index < std::ssize(level.queue) ? level.queue[queued->index] : Stack();
    }
    const auto cell = std::ranges::find(level.cells, std::get<Coord>(site), &Cell::at);
    return cell == level.cells.end() ? Stack() : cell->stack;
}

std::optional<Level> withTileAdded(Level level, Site site, std::string_view color) {
    const std::optional<ColorId> id = level.info.palette.intern(color);
    if (!id || !pile(level, site, {*id})) return std::nullopt;
    return level;
}

std::optional<Level> withTilesMoved(Level level, Site from, Site to, int count) {
    const Stack source = stackAt(level, from);
    if (from == to || !pile(level, to, Stack(source.end() - count, source.end()))) return std::nullopt;
    return withoutTiles(std::move(level), from, count);
}

Level withoutTiles(Level level, Site site, int count) {
    Stack& stack = *holderAt(level, site);
    stack.resize(stack.size() - count);
    // The format has no empty queued stack.
    std::erase(level.queue, Stack());
    return level;
}

std::optional<Level> withCellAdded(Level level, Coord at) {
    const auto next = std::ranges::lower_bound(level.cells, at, {}, &Cell::at);
    const bool exists = next != level.cells.end() && next->at == at;
    if (exists || level.cells.size() == kMaxCells ||
        std::max(std::abs(at.q), std::abs(at.r)) > kMaxCoordinate)
        return std::nullopt;
    level.cells.insert(next, Cell{at});
    return level;
}

std::optional<Level> withoutCell(Level level, Coord at) {
    if (level.cells.size() == 1) return std::nullopt;
    std::erase_if(level.cells, [at](const Cell& cell) { return cell.at == at; });
    return level;
}

}  // namespace sw::hex
