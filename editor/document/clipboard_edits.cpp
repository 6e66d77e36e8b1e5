#include "document/clipboard_edits.h"

#include <algorithm>

#include "sort/author/container_edits.h"
#include "base/edit_error.h"
#include "hex/author/cell_edits.h"
#include "author/part_edits.h"
#include "sort/author/item_edits.h"

namespace sw {
namespace {

/// Turns the clipboard's colors into the level's.
struct Translation {
    LevelInfo& info;
    const Palette& palette;

    ColorId operator()(ColorId color) const {
        return color == kNoColor ? color : colorNamed(info, palette.name(color));
    }
    Stack operator()(Stack stack) const {
        for (ColorId& color : stack) color = (*this)(color);
        return stack;
    }
};

Parts pasteInto(sort::Level& level, const ClipboardData& clipboard, const Parts& at) {
    if (clipboard.containers.empty() && clipboard.items.empty())
        throw EditError("Cells and stacks go into hex levels.");
    const Translation own{level.info, clipboard.palette};
    const std::vector<int> chosen = containersOf(at);
    const auto count = static_cast<int>(level.containers.size());
    Parts pasted;
    int container = chosen.empty() ? 0 : chosen.front();
    for (const ColorId color : own(clipboard.items)) {
        while (container < count &&
               std::ssize(level.containers[container].items) == level.containers[container].capacity)
            ++container;
        if (container >= count) throw EditError("There is no room for the items.");
        const sort::Spot top{container, static_cast<int>(level.containers[container].items.size())};
        sort::insertItem(level, top, color);
        sort::setHidden(level, top, clipboard.hidden.contains(static_cast<int>(pasted.size())));
        pasted.emplace_back(top);
    }
    int before = chosen.empty() ? count : std::min(count, chosen.front() + 1);
    for (sort::Container each : clipboard.containers) {
        each.items = own(each.items);
        each.only = own(each.only);
        sort::insertContainers(level, before, {std::move(each)});
        pasted.emplace_back(sort::ContainerAt{before++});
    }
    return pasted;
}

Parts pasteInto(hex::Level& level, const ClipboardData& clipboard, const Parts& at) {
    if (clipboard.cells.empty() && clipboard.queue.empty())
        throw EditError("Containers and items go into sort levels.");
    const Translation own{level.info, clipboard.palette};
    const std::vector<hex::Coord> anchor = partsOfKind<hex::Coord>(at);
    Parts pasted;
    for (hex::Cell cell : clipboard.cells) {
        if (!anchor.empty()) cell.at = cell.at - clipboard.cells.front().at + anchor.front();
        cell.stack = own(cell.stack);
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

}  // namespace

std::optional<ClipboardData> clip(const Level& level, const Parts& parts) {
    const Parts present = existing(level, parts);
    ClipboardData clipboard{.palette = infoOf(level).palette};
    if (const auto* hexLevel = std::get_if<hex::Level>(&level)) {
        for (const hex::Coord at : partsOfKind<hex::Coord>(present))
            clipboard.cells.push_back(*std::ranges::lower_bound(hexLevel->cells, at, {}, &hex::Cell::at));
        for (const hex::Queued queued : partsOfKind<hex::Queued>(present))
            clipboard.queue.push_back(hexLevel->queue[queued.index]);
        return clipboard.cells.empty() && clipboard.queue.empty() ? std::nullopt : std::optional(clipboard);
    }
    const std::vector<sort::Container>& containers = std::get<sort::Level>(level).containers;
    if (partsOfKind<sort::ContainerAt>(present).empty()) {
        for (const sort::Spot spot : partsOfKind<sort::Spot>(present)) {
            if (sort::isHidden(std::get<sort::Level>(level), spot))
                clipboard.hidden.insert(static_cast<int>(clipboard.items.size()));
            clipboard.items.push_back(containers[spot.container].items[spot.place]);
        }
    } else {
        for (const int index : containersOf(present)) clipboard.containers.push_back(containers[index]);
    }
    return present.empty() ? std::nullopt : std::optional(clipboard);
}

Parts paste(Level& level, const ClipboardData& clipboard, const std::optional<Part>& at) {
    return std::visit([&](auto& kind) { return pasteInto(kind, clipboard, at ? Parts{*at} : Parts()); },
                      level);
}

}  // namespace sw
