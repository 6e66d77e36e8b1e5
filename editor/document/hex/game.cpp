#include "document/hex/game.h"

#include <algorithm>

#include "hex/author/cell_edits.h"
#include "hex/rules/mechanic.h"

namespace sw {

bool copyParts(const hex::Level& level, const Parts& parts, ClipboardData& clipboard) {
    for (const hex::Coord at : partsOfKind<hex::Coord>(parts))
        clipboard.cells.push_back(*std::ranges::lower_bound(level.cells, at, {}, &hex::Cell::at));
    for (const hex::Queued queued : partsOfKind<hex::Queued>(parts))
        clipboard.queue.push_back(level.queue[queued.index]);
    return !clipboard.cells.empty() || !clipboard.queue.empty();
}

Parts pasteInto(hex::Level& level, const ClipboardData& clipboard, const Parts& selection) {
    if (clipboard.cells.empty() && clipboard.queue.empty())
        throw EditError(QObject::tr("Containers and items go into sort levels.").toStdString());
    const ColorTranslation own{level.info, clipboard.palette};
    const bool areCells = partsOfKind<hex::Coord>(selection).size() == selection.size();
    const Parts at = selection.empty()
                         ? selection
                         : Parts{areCells ? std::ranges::min(selection) : std::ranges::max(selection)};
    const std::vector<hex::Coord> anchor = partsOfKind<hex::Coord>(at);
    Parts pasted;
    for (hex::Cell cell : clipboard.cells) {
        if (!anchor.empty()) cell.at = cell.at - clipboard.cells.front().at + anchor.front();
        cell.stack = own(cell.stack);
        renameValues(cell, [&](ColorId& color) { color = own(color); });
        hex::cellAt(level, cell.at) = cell;
        pasted.emplace_back(cell.at);
    }
    requireRoom(level.queue.size() + clipboard.queue.size(), kMaxQueuedStacks, "The queue", "stacks");
    const std::vector<hex::Queued> queued = partsOfKind<hex::Queued>(at);
    const auto count = static_cast<int>(level.queue.size());
    int before = queued.empty() ? count : std::min(count, queued.front().index + 1);
    for (const Stack& stack : clipboard.queue) {
        level.queue.insert(level.queue.begin() + before, own(stack));
        pasted.emplace_back(hex::Queued{before++});
    }
    return pasted;
}

}  // namespace sw
