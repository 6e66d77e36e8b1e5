#include "document/sort/game.h"

#include <algorithm>

#include "author/part_edits.h"
#include "sort/author/container_edits.h"
#include "sort/author/item_edits.h"

namespace sw {

bool copyParts(const sort::Level& level, const Parts& parts, ClipboardData& clipboard) {
    if (partsOfKind<sort::ContainerAt>(parts).empty()) {
        for (const sort::Spot spot : partsOfKind<sort::Spot>(parts)) {
            if (sort::isHidden(level, spot))
                clipboard.hidden.insert(static_cast<int>(clipboard.items.size()));
            clipboard.items.push_back(level.containers[spot.container].items[spot.place]);
        }
    } else {
        for (const int index : containersOf(parts)) clipboard.containers.push_back(level.containers[index]);
    }
    return !parts.empty();
}

Parts pasteInto(sort::Level& level, const ClipboardData& clipboard, const Parts& selection) {
    if (clipboard.containers.empty() && clipboard.items.empty())
        throw EditError("Cells and stacks go into hex levels.");
    const ColorTranslation own{level.info, clipboard.palette};
    const std::vector<int> chosen =
        containersOf(selection.empty() ? selection : Parts{std::ranges::max(selection)});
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

}  // namespace sw
