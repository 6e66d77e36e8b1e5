#include "sort/author/item_edits.h"

#include <utility>

#include "base/edit_error.h"

namespace sw::sort {
namespace {

struct Item {
    ColorId color = kNoColor;
    bool isHidden = false;
};

bool isFull(const Container& container) {
    return std::ssize(container.items) == container.capacity;
}

Item take(Level& level, Spot spot) {
    Container& container = level.containers[spot.container];
    const Item item{container.items[spot.place], isHidden(level, spot)};
    const std::uint32_t below = (1U << spot.place) - 1;
    container.items.erase(container.items.begin() + spot.place);
    container.hidden = (container.hidden & below) | (container.hidden >> 1 & ~below);
    return item;
}

void put(Level& level, Spot spot, Item item) {
    Container& container = level.containers[spot.container];
    if (isFull(container)) throw EditError("Container " + std::to_string(spot.container + 1) + " is full.");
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

void moveItem(Level& level, Spot from, Spot to) {
    if (from.container != to.container && isFull(level.containers[to.container])) {
        swapItems(level, from, to);
    } else {
        put(level, to, take(level, from));
    }
}

void swapItems(Level& level, Spot first, Spot second) {
    std::swap(level.containers[first.container].items[first.place],
              level.containers[second.container].items[second.place]);
    const bool wasHidden = isHidden(level, first);
    setHidden(level, first, isHidden(level, second));
    setHidden(level, second, wasHidden);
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

void insertItem(Level& level, Spot spot, ColorId color) {
    put(level, spot, {color});
}

void removeItem(Level& level, Spot spot) {
    take(level, spot);
}

bool isHidden(const Level& level, Spot spot) {
    return (level.containers[spot.container].hidden >> spot.place & 1) != 0;
}

void setHidden(Level& level, Spot spot, bool hides) {
    std::uint32_t& hidden = level.containers[spot.container].hidden;
    hidden = (hidden & ~(1U << spot.place)) | std::uint32_t{hides} << spot.place;
}

}  // namespace sw::sort
