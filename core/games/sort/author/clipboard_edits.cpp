#include <algorithm>
#include <numeric>

#include "base/edit_error.h"
#include "games/sort/author/container_edits.h"
#include "games/sort/author/item_edits.h"
#include "games/sort/author/part_edits.h"
#include "games/sort/rules/links.h"
#include "games/sort/rules/mechanic.h"

namespace sw::sort {

bool copyParts(const Level& level, const Parts& parts, ClipboardData& clipboard) {
    if (partsOfKind<ContainerAt>(parts).empty()) {
        for (const Spot spot : partsOfKind<Spot>(parts)) {
            const Item item = itemAt(level, spot);
            const auto place = static_cast<int>(clipboard.items.size());
            if (item.isHidden) clipboard.hidden.insert(place);
            for (const auto& [key, entries] : item.values) {
                for (const Entry& entry : entries) clipboard.itemValues[key].emplace_back(entry).at = place;
            }
            clipboard.items.push_back(item.color);
        }
    } else {
        clipboard.sources = containersOf(parts);
        for (const int index : clipboard.sources) clipboard.containers.push_back(level.containers[index]);
    }
    return !parts.empty();
}

Parts pasteInto(Level& level, const ClipboardData& clipboard, const Parts& selection) {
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
        const Spot top{container, static_cast<int>(level.containers[container].items.size())};
        const auto place = static_cast<int>(pasted.size());
        Item item{color, clipboard.hidden.contains(place), clipboard.itemValues};
        for (auto& [key, entries] : item.values)
            std::erase_if(entries, [&](const Entry& entry) { return entry.at != place; });
        insertItem(level, top, item);
        pasted.emplace_back(top);
    }
    if (clipboard.containers.empty()) return pasted;
    // A link to a container that was copied too leads to the copy, and any other where it did.
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (const int source : clipboard.sources) std::ranges::replace(order, source, -1);
    std::ranges::copy(clipboard.sources, std::back_inserter(order));
    std::vector<Container> copies = clipboard.containers;
    for (Container& copy : copies) {
        copy.items = own(copy.items);
        renameValues(copy, [&](ColorId& color) { color = own(color); });
        followOrder(copy, order);
    }
    const int before = chosen.empty() ? count : std::min(count, chosen.front() + 1);
    insertContainers(level, before, std::move(copies));
    return runOf<ContainerAt>(before, clipboard.containers.size());
}

}  // namespace sw::sort
