#include "games/sort/author/item_edits.h"

#include <utility>

#include "base/edit_error.h"
#include "games/sort/rules/mechanic.h"

namespace sw::sort {
namespace {

bool isFull(const Container& container) {
    return std::ssize(container.items) == container.capacity;
}

/// `change(key, entries)` edits each list of items that the container has or gets.
template <class Change>
void changeItemLists(Container& container, Change change) {
    for (const Mechanic& mechanic : mechanics()) {
        if (!mechanic.property.listsItems()) continue;
        Entries entries = copyOfEntries(container.values, mechanic.property.key);
        change(mechanic.property.key, entries);
        setEntries(container.values, mechanic.property.key, std::move(entries));
    }
}

Item take(Level& level, Spot spot) {
    Container& container = level.containers[spot.container];
    Item item = itemAt(level, spot);
    const std::uint32_t below = (1U << spot.place) - 1;
    container.items.erase(container.items.begin() + spot.place);
    container.hidden = (container.hidden & below) | (container.hidden >> 1 & ~below);
    changeItemLists(container, [&](std::string_view /*key*/, Entries& entries) {
        std::erase_if(entries, [&](const Entry& entry) { return entry.at == spot.place; });
        for (Entry& entry : entries) entry.at -= entry.at > spot.place;
    });
    return item;
}

}  // namespace

int highestLanding(const Level& level, int container, std::optional<Spot> from) {
    const Container& target = level.containers[container];
    return static_cast<int>(target.items.size()) - (isFull(target) || (from && from->container == container));
}

void moveItem(Level& level, Spot from, Spot to) {
    if (from.container != to.container && isFull(level.containers[to.container])) {
        swapItems(level, from, to);
    } else {
        insertItem(level, to, take(level, from));
    }
}

void swapItems(Level& level, Spot first, Spot second) {
    if (first == second) return;
    // The upper one goes first, so that the other keeps its place.
    if (first < second) std::swap(first, second);
    const Item upper = take(level, first);
    const Item lower = take(level, second);
    insertItem(level, second, upper);
    insertItem(level, first, lower);
}

void dropColor(Level& level, Spot to, ColorId color) {
    Container& container = level.containers[to.container];
    if (isFull(container) ||
        (to.place < std::ssize(container.items) && container.items[to.place] == kNoColor)) {
        container.items[to.place] = color;
    } else {
        insertItem(level, to, color);
    }
}

Item itemAt(const Level& level, Spot spot) {
    const Container& container = level.containers[spot.container];
    Item item{container.items[spot.place], isHidden(level, spot)};
    for (const Mechanic& mechanic : mechanics()) {
        for (const Entry& entry : entriesIn(container.values, mechanic.property.key)) {
            if (mechanic.property.listsItems() && entry.at == spot.place)
                item.values[mechanic.property.key].push_back(entry);
        }
    }
    return item;
}

void insertItem(Level& level, Spot spot, const Item& item) {
    Container& container = level.containers[spot.container];
    if (isFull(container)) throw EditError("Container " + std::to_string(spot.container + 1) + " is full.");
    const std::uint32_t below = (1U << spot.place) - 1;
    container.items.insert(container.items.begin() + spot.place, item.color);
    container.hidden = (container.hidden & below) | (container.hidden & ~below) << 1 |
                       std::uint32_t{item.isHidden} << spot.place;
    changeItemLists(container, [&](std::string_view key, Entries& entries) {
        for (Entry& entry : entries) entry.at += entry.at >= spot.place;
        for (const Entry& entry : entriesIn(item.values, key)) entries.emplace_back(entry).at = spot.place;
    });
}

void insertItem(Level& level, Spot spot, ColorId color) {
    insertItem(level, spot, Item{color});
}

void removeItem(Level& level, Spot spot) {
    take(level, spot);
}

bool isHidden(const Level& level, Spot spot) {
    return (level.containers[spot.container].hidden >> spot.place & 1) != 0;
}

}  // namespace sw::sort
