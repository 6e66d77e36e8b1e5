#include "document/sort_edits.h"

#include <utility>

#include "rules/limits.h"

namespace sw::sort {
namespace {

/// An item with the face-down mark that travels with it.
struct Item {
    ColorId color = kNoColor;
    bool isHidden = false;
};

bool isFull(const Container& container) {
    return std::ssize(container.items) == container.capacity;
}

Item take(Level& level, Spot spot) {
    Container& container = level.containers[spot.container];
    const Item item{container.items[spot.place], (container.hidden >> spot.place & 1) != 0};
    const std::uint32_t below = (1U << spot.place) - 1;
    container.items.erase(container.items.begin() + spot.place);
    container.hidden = (container.hidden & below) | (container.hidden >> 1 & ~below);
    return item;
}

void put(Level& level, Spot spot, Item item) {
    Container& container = level.containers[spot.container];
    const std::uint32_t below = (1U << spot.place) - 1;
    container.items.insert(container.items.begin() + spot.place, item.color);
    container.hidden = (container.hidden & below) | (container.hidden & ~below) << 1 |
                       std::uint32_t{item.isHidden} << spot.place;
}

}  // namespace

int highestLanding(const Level& level, int container, std::optional<Spot> from) {
    const Container& target = level.containers[container];
    return static_cast<int>(target.items.size()) - (isFull(target) || (from && from->container == container));
}

std::optional<Level> withItemMoved(Level level, Spot from, Spot to) {
    if (from == to) return std::nullopt;
    const Item item = take(level, from);
    if (isFull(level.containers[to.container])) put(level, from, take(level, to));
    put(level, to, item);
    return level;
}

std::optional<Level> withColorAt(Level level, Spot to, std::string_view color) {
    const std::optional<ColorId> id = level.info.palette.intern(color);
    if (!id) return std::nullopt;
    Container& container = level.containers[to.container];
    const bool isUncolored = to.place < std::ssize(container.items) && container.items[to.place] == kNoColor;
    if (!isFull(container) && !isUncolored) {
        put(level, to, {*id});
    } else if (std::exchange(container.items[to.place], *id) == *id) {
        return std::nullopt;
    }
    return level;
}

Level withoutItem(Level level, Spot spot) {
    take(level, spot);
    return level;
}

int capacityOfNextContainer(const Level& level) {
    return level.containers.empty() ? Container().capacity : level.containers.back().capacity;
}

std::optional<Level> withContainerAdded(Level level) {
    if (level.containers.size() == kMaxContainers) return std::nullopt;
    level.containers.push_back({capacityOfNextContainer(level)});
    return level;
}

std::optional<Level> withoutContainer(Level level, int container) {
    if (level.containers.size() == 1) return std::nullopt;
    level.containers.erase(level.containers.begin() + container);
    return level;
}

std::optional<Level> withCapacity(Level level, int container, int capacity) {
    Container& target = level.containers[container];
    if (capacity < 1 || capacity > kMaxCapacity || capacity < std::ssize(target.items)) return std::nullopt;
    target.capacity = capacity;
    return level;
}

}  // namespace sw::sort
