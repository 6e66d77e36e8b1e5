#include "author/brush.h"

#include <algorithm>

#include "base/edit_error.h"
#include "hex/author/cell_edits.h"
#include "author/part_edits.h"
#include "sort/author/item_edits.h"

namespace sw {

bool suits(Tool tool, const Level& level) {
    const bool isSort = std::holds_alternative<sort::Level>(level);
    return tool <= Tool::Lock || isSort == (tool == Tool::Hide || tool == Tool::Reserve);
}

Brush::Brush(Tool tool, std::string color, const Level& level, const Part& first)
    : tool_(tool), color_(std::move(color)) {
    if (const auto* sortLevel = std::get_if<sort::Level>(&level)) {
        const auto index = static_cast<std::size_t>(containersOf({first}).front());
        if (index == sortLevel->containers.size()) return;
        const auto* spot = std::get_if<sort::Spot>(&first);
        takesAway_ = tool == Tool::Hide
                         ? spot && sort::isHidden(*sortLevel, *spot)
                         : sortLevel->info.palette.find(color_) == sortLevel->containers[index].only;
    } else if (const auto* at = std::get_if<hex::Coord>(&first); at && hasPart(level, first)) {
        const std::vector<hex::Cell>& cells = std::get<hex::Level>(level).cells;
        takesAway_ =
            tool == Tool::Cell || std::ranges::find(cells, *at, &hex::Cell::at)->blocker == hex::Blocker::Ad;
    }
}

void Brush::apply(Level& level, const Part& part) const {
    if (tool_ == Tool::Paint) {
        paint(level, {part}, color_);
    } else if (tool_ != Tool::Select) {
        std::visit([&](auto& kind) { mark(kind, part); }, level);
    }
}

void Brush::mark(sort::Level& level, const Part& part) const {
    const int index = containersOf({part}).front();
    if (index == std::ssize(level.containers)) return;
    sort::Container& container = level.containers[index];
    const auto* spot = std::get_if<sort::Spot>(&part);
    const bool isItem = spot && spot->place < std::ssize(container.items);
    if (tool_ == Tool::Lock) container.lock = std::min(kMaxCount, container.lock + 1);
    if (tool_ == Tool::Reserve) container.only = takesAway_ ? kNoColor : colorNamed(level.info, color_);
    if (tool_ == Tool::Hide && isItem) sort::setHidden(level, *spot, !takesAway_);
    if (tool_ != Tool::Erase) return;
    if (container.lock > 0) {
        container.lock = 0;
    } else if (isItem) {
        sort::removeItem(level, *spot);
    } else if (!spot) {
        container.only = kNoColor;
    }
}

void Brush::mark(hex::Level& level, const Part& part) const {
    const auto* at = std::get_if<hex::Coord>(&part);
    if (at && tool_ == Tool::Cell) {
        takesAway_ ? hex::removeCell(level, *at) : void(hex::cellAt(level, *at));
        return;
    }
    const bool isCell = at && std::ranges::binary_search(level.cells, *at, {}, &hex::Cell::at);
    hex::Cell* cell = isCell ? &hex::cellAt(level, *at) : nullptr;
    const auto thicken = [&](hex::Blocker blocker, int step) {
        if (cell) hex::close(*cell, blocker, (cell->blocker == blocker ? cell->strength : 0) + step);
    };
    switch (tool_) {
        case Tool::Wood: thicken(hex::Blocker::Wood, 1); break;
        case Tool::Ice: thicken(hex::Blocker::Ice, 1); break;
        case Tool::Lock: thicken(hex::Blocker::Lock, level.rules.clearAt); break;
        case Tool::Ad: thicken(takesAway_ ? hex::Blocker::None : hex::Blocker::Ad, 1); break;
        case Tool::Erase:
            if (cell && cell->blocker != hex::Blocker::None) {
                thicken(hex::Blocker::None, 0);
            } else {
                hex::removeTiles(level, part, kMaxStackTiles);
            }
            break;
        default: break;
    }
}

}  // namespace sw
