#include <algorithm>

#include "base/edit_error.h"
#include "games/hex/author/cell_edits.h"
#include "games/hex/author/part_edits.h"
#include "games/hex/rules/mechanic.h"

namespace sw::hex {

bool copyParts(const Level& level, const Parts& parts, ClipboardData& clipboard) {
    for (const Coord at : partsOfKind<Coord>(parts))
        clipboard.cells.push_back(*std::ranges::lower_bound(level.cells, at, {}, &Cell::at));
    for (const Queued queued : partsOfKind<Queued>(parts))
        clipboard.queue.push_back(level.queue[queued.index]);
    return !clipboard.cells.empty() || !clipboard.queue.empty();
}

Parts pasteInto(Level& level, const ClipboardData& clipboard, const Parts& selection) {
    if (clipboard.cells.empty() && clipboard.queue.empty())
        throw EditError("Containers and items go into sort levels.");
    const ColorTranslation own{level.info, clipboard.palette};
    const bool areCells = partsOfKind<Coord>(selection).size() == selection.size();
    const Parts at = selection.empty()
                         ? selection
                         : Parts{areCells ? std::ranges::min(selection) : std::ranges::max(selection)};
    const std::vector<Coord> anchor = partsOfKind<Coord>(at);
    Parts pasted;
    for (Cell cell : clipboard.cells) {
        if (!anchor.empty()) cell.at = cell.at - clipboard.cells.front().at + anchor.front();
        cell.stack = own(cell.stack);
        renameValues(cell, [&](ColorId& color) { color = own(color); });
        cellAt(level, cell.at) = cell;
        pasted.emplace_back(cell.at);
    }
    requireRoom(level.queue.size() + clipboard.queue.size(), kMaxQueuedStacks, "The queue", "stacks");
    const std::vector<Queued> queued = partsOfKind<Queued>(at);
    const auto count = static_cast<int>(level.queue.size());
    int before = queued.empty() ? count : std::min(count, queued.front().index + 1);
    for (const Stack& stack : clipboard.queue) {
        level.queue.insert(level.queue.begin() + before, own(stack));
        pasted.emplace_back(Queued{before++});
    }
    return pasted;
}

}  // namespace sw::hex
