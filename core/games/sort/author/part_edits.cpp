#include "games/sort/author/part_edits.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "base/edit_error.h"
#include "games/sort/author/container_edits.h"
#include "games/sort/author/item_edits.h"
#include "games/sort/author/list_edits.h"

namespace sw::sort {

std::vector<int> containersOf(const Parts& parts) {
    std::set<int> indices;
    for (const Spot spot : partsOfKind<Spot>(parts)) indices.insert(spot.container);
    for (const ContainerAt container : partsOfKind<ContainerAt>(parts)) indices.insert(container.index);
    return {indices.begin(), indices.end()};
}

Parts allPartsOf(const Level& level) {
    return runOf<ContainerAt>(0, level.containers.size());
}

void paintOne(Level& level, const Part& part, ColorId color) {
    const int index = containersOf({part}).front();
    if (index == std::ssize(level.containers)) insertContainers(level, index, {nextContainer(level)});
    Stack& items = level.containers[index].items;
    if (const auto* spot = std::get_if<Spot>(&part); spot && spot->place < std::ssize(items)) {
        items[spot->place] = color;
    } else {
        insertItem(level, {index, static_cast<int>(items.size())}, color);
    }
}

void removeFrom(Level& level, const Parts& parts) {
    std::vector<int> containers;
    for (const Part& part : std::views::reverse(parts)) {
        if (const auto* spot = std::get_if<Spot>(&part)) {
            removeItem(level, *spot);
        } else {
            containers.insert(containers.begin(), std::get<ContainerAt>(part).index);
        }
    }
    if (!containers.empty()) removeContainers(level, containers);
}

Parts nudgeIn(Level& level, const Parts& parts, Direction direction) {
    const bool isBack = direction == Direction::Left || direction == Direction::Down;
    const bool isSideways = direction == Direction::Left || direction == Direction::Right;
    if (const auto* spot = std::get_if<Spot>(&parts.back())) {
        if (parts.size() > 1) throw EditError("Items move one at a time.");
        Spot to = *spot;
        (isSideways ? to.container : to.place) += isBack ? -1 : 1;
        if (to.container < 0 || to.container == std::ssize(level.containers)) return parts;
        to.place = std::clamp(to.place, 0, highestLanding(level, to.container, *spot));
        moveItem(level, *spot, to);
        return {to};
    }
    const std::vector<int> indices = containersOf(parts);
    const int neighbor = isBack ? indices.front() - 1 : indices.back() + 1;
    if (!isSideways || neighbor < 0 || neighbor == std::ssize(level.containers)) return parts;
    const DropPlace drop{neighbor, isBack ? DropPlace::Side::Before : DropPlace::Side::After};
    return runOf<ContainerAt>(moveContainers(level, indices, drop), indices.size());
}

void removeTopsOf(Level& level, const Parts& parts) {
    for (const int index : containersOf(parts)) {
        const auto height = static_cast<int>(level.containers[index].items.size());
        if (height > 0) removeItem(level, {index, height - 1});
    }
}

void eraseAt(Level& level, const Part& part) {
    const std::optional<int> index = holderAt(level, part);
    if (!index) return;
    Container& container = level.containers[*index];
    const bool wasShut = Pile::of(container).isShut;
    const std::uint32_t item = itemBitAt(level, part);
    bool hadAMark = false;
    for (const Mechanic& mechanic : mechanics()) {
        const Property& property = mechanic.property;
        if (wasShut) {
            if (mechanic.opens) setValue(container, mechanic, 0);
        } else if (property.listsItems() && (valueOn(container, mechanic) & item) != 0) {
            setItemEntry(level, std::get<Spot>(part), property, std::nullopt);
            hadAMark = true;
        } else if (std::holds_alternative<ContainerAt>(part) && !property.listsItems() &&
                   property.type != Property::Type::Items) {
            setValue(container, mechanic, 0);
        }
    }
    if (item != 0 && !wasShut && !hadAMark) removeItem(level, std::get<Spot>(part));
}

std::optional<int> holderAt(const Level& level, const Part& part) {
    const int index = containersOf({part}).front();
    return isIndexOf(index, level.containers) ? std::optional(index) : std::nullopt;
}

std::uint32_t itemBitAt(const Level& level, const Part& part) {
    const auto* spot = std::get_if<Spot>(&part);
    return spot && hasPart(level, part) ? 1U << spot->place : 0;
}

}  // namespace sw::sort
