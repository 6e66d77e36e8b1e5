#include "base/part.h"

#include <algorithm>

namespace sw {
namespace {

template <class List>
bool isIn(int index, const List& list) {
    return index >= 0 && index < std::ssize(list);
}

bool has(const sort::Level& level, const Part& part) {
    if (const auto* spot = std::get_if<sort::Spot>(&part))
        return isIn(spot->container, level.containers) &&
               isIn(spot->place, level.containers[spot->container].items);
    const auto* container = std::get_if<sort::ContainerAt>(&part);
    return container && isIn(container->index, level.containers);
}

bool has(const hex::Level& level, const Part& part) {
    if (const auto* cell = std::get_if<hex::Coord>(&part))
        return std::ranges::binary_search(level.cells, *cell, {}, &hex::Cell::at);
    if (const auto* queued = std::get_if<hex::Queued>(&part)) return isIn(queued->index, level.queue);
    if (const auto* tier = std::get_if<hex::TierAt>(&part))
        return level.spawn && isIn(tier->index, level.spawn->tiers);
    return std::holds_alternative<hex::TheGoal>(part);
}

}  // namespace

Parts partsWithColor(const Level& level, ColorId color) {
    Parts parts;
    if (const auto* sortLevel = std::get_if<sort::Level>(&level)) {
        for (int container = 0; container < std::ssize(sortLevel->containers); ++container) {
            const Stack& items = sortLevel->containers[container].items;
            for (int place = 0; place < std::ssize(items); ++place) {
                if (items[place] == color) parts.emplace_back(sort::Spot{container, place});
            }
        }
        return parts;
    }
    const auto& hexLevel = std::get<hex::Level>(level);
    for (const hex::Cell& cell : hexLevel.cells) {
        if (std::ranges::count(cell.stack, color) > 0) parts.emplace_back(cell.at);
    }
    for (int index = 0; index < std::ssize(hexLevel.queue); ++index) {
        if (std::ranges::count(hexLevel.queue[index], color) > 0) parts.emplace_back(hex::Queued{index});
    }
    for (int index = 0; hexLevel.spawn && index < std::ssize(hexLevel.spawn->tiers); ++index) {
        if (std::ranges::count(hexLevel.spawn->tiers[index].colors, color) > 0)
            parts.emplace_back(hex::TierAt{index});
    }
    if (hexLevel.goal.colors.contains(color)) parts.emplace_back(hex::TheGoal{});
    return parts;
}

bool hasPart(const Level& level, const Part& part) {
    return std::visit([&](const auto& kind) { return has(kind, part); }, level);
}

}  // namespace sw
