#include "author/part_edits.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "sort/author/container_edits.h"
#include "base/edit_error.h"
#include "hex/author/cell_edits.h"
#include "sort/author/item_edits.h"

namespace sw {
namespace {

void paintOne(sort::Level& level, const Part& part, ColorId color) {
    const int index = containersOf({part}).front();
    if (index == std::ssize(level.containers))
        sort::insertContainers(level, index, {sort::nextContainer(level)});
    Stack& items = level.containers[index].items;
    if (const auto* spot = std::get_if<sort::Spot>(&part); spot && spot->place < std::ssize(items)) {
        items[spot->place] = color;
    } else {
        sort::insertItem(level, {index, static_cast<int>(items.size())}, color);
    }
}

void paintOne(hex::Level& level, const Part& part, ColorId color) {
    if (const auto* at = std::get_if<hex::TierAt>(&part)) {
        hex::Tier& tier = hex::tierAt(level, at->index, color);
        if (hex::weightOf(tier, color) == 0) hex::setWeight(tier, color, 1);
    } else if (std::holds_alternative<hex::TheGoal>(part)) {
        int& need = level.goal.colors[color];
        need = std::min(kMaxCount, need + level.rules.clearAt);
    } else {
        hex::addTiles(level, part, {color});
    }
}

void removeFrom(sort::Level& level, const Parts& parts) {
    std::vector<int> containers;
    for (const Part& part : std::views::reverse(parts)) {
        if (const auto* spot = std::get_if<sort::Spot>(&part)) {
            sort::removeItem(level, *spot);
        } else {
            containers.insert(containers.begin(), std::get<sort::ContainerAt>(part).index);
        }
    }
    if (!containers.empty()) sort::removeContainers(level, containers);
}

void removeFrom(hex::Level& level, const Parts& parts) {
    const bool areClear = std::ranges::all_of(partsOfKind<hex::Coord>(parts), [&](hex::Coord at) {
        const hex::Cell& cell = hex::cellAt(level, at);
        return cell.stack.empty() && cell.blocker == hex::Blocker::None;
    });
    for (const Part& part : std::views::reverse(parts)) {
        if (const auto* at = std::get_if<hex::Coord>(&part)) {
            hex::removeTiles(level, part, kMaxStackTiles);
            hex::close(hex::cellAt(level, *at), hex::Blocker::None, 0);
            if (areClear) hex::removeCell(level, *at);
        } else if (const auto* queued = std::get_if<hex::Queued>(&part)) {
            level.queue.erase(level.queue.begin() + queued->index);
        } else if (const auto* tier = std::get_if<hex::TierAt>(&part)) {
            hex::removeTier(level, tier->index);
        } else {
            level.goal.colors.clear();
            hex::requireGoal(level.goal);
        }
    }
}

Parts nudgeIn(sort::Level& level, const Parts& parts, Direction direction) {
    const bool isBack = direction == Direction::Left || direction == Direction::Down;
    const bool isSideways = direction == Direction::Left || direction == Direction::Right;
    if (const auto* spot = std::get_if<sort::Spot>(&parts.back())) {
        if (parts.size() > 1) throw EditError("Items move one at a time.");
        sort::Spot to = *spot;
        (isSideways ? to.container : to.place) += isBack ? -1 : 1;
        if (to.container < 0 || to.container == std::ssize(level.containers)) return parts;
        to.place = std::clamp(to.place, 0, sort::highestLanding(level, to.container, *spot));
        sort::moveItem(level, *spot, to);
        return {to};
    }
    const std::vector<int> indices = containersOf(parts);
    const int neighbor = isBack ? indices.front() - 1 : indices.back() + 1;
    if (!isSideways || neighbor < 0 || neighbor == std::ssize(level.containers)) return parts;
    const sort::DropPlace drop{neighbor, isBack ? sort::DropPlace::Side::Before : sort::DropPlace::Side::After};
    return runOf<sort::ContainerAt>(sort::moveContainers(level, indices, drop), indices.size());
}

Parts carryIn(hex::Level& level, const Parts& parts, const Part& from, const Part& to) {
    if (const auto* cell = std::get_if<hex::Coord>(&to)) {
        const std::vector<hex::Coord> cells = partsOfKind<hex::Coord>(parts);
        const hex::Coord offset = *cell - std::get<hex::Coord>(from);
        hex::shiftContents(level, cells, offset);
        Parts moved;
        for (const hex::Coord each : cells) moved.emplace_back(each + offset);
        return moved;
    }
    std::vector<int> indices;
    for (const hex::Queued queued : partsOfKind<hex::Queued>(parts)) indices.push_back(queued.index);
    const int before =
        std::clamp(std::get<hex::Queued>(to).index + (to > from), 0, static_cast<int>(level.queue.size()));
    return runOf<hex::Queued>(hex::moveQueued(level, indices, before), indices.size());
}

Parts nudgeIn(hex::Level& level, const Parts& parts, Direction direction) {
    if (const auto* cell = std::get_if<hex::Coord>(&parts.front()))
        return carryIn(level, parts, *cell, cellToward(level, *cell, direction));
    const std::vector<hex::Queued> queued = partsOfKind<hex::Queued>(parts);
    if (queued.empty()) return parts;
    const bool isEarlier = direction == Direction::Left || direction == Direction::Up;
    return carryIn(level, parts, queued.front(),
                   hex::Queued{isEarlier ? queued.front().index - 1 : queued.back().index + 1});
}

}  // namespace

Parts existing(const Level& level, Parts parts) {
    std::erase_if(parts, [&](const Part& part) { return !hasPart(level, part); });
    std::ranges::sort(parts);
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    return parts;
}

Parts everythingIn(const Level& level) {
    if (const auto* sortLevel = std::get_if<sort::Level>(&level))
        return runOf<sort::ContainerAt>(0, sortLevel->containers.size());
    const std::vector<hex::Coord> cells = hex::shapeOf(std::get<hex::Level>(level));
    return {cells.begin(), cells.end()};
}

std::vector<int> containersOf(const Parts& parts) {
    std::set<int> indices;
    for (const sort::Spot spot : partsOfKind<sort::Spot>(parts)) indices.insert(spot.container);
    for (const sort::ContainerAt container : partsOfKind<sort::ContainerAt>(parts))
        indices.insert(container.index);
    return {indices.begin(), indices.end()};
}

void paint(Level& level, const Parts& parts, std::string_view color) {
    const ColorId id = colorNamed(infoOf(level), color);
    for (const Part& part : parts) std::visit([&](auto& kind) { paintOne(kind, part, id); }, level);
}

void remove(Level& level, const Parts& parts) {
    std::visit([present = existing(level, parts)](auto& kind) { removeFrom(kind, present); }, level);
}

void removeTops(Level& level, const Parts& parts) {
    const Parts present = existing(level, parts);
    if (auto* hexLevel = std::get_if<hex::Level>(&level)) {
        for (const Part& part : std::views::reverse(present)) hex::removeTiles(*hexLevel, part, 1);
        return;
    }
    auto& sortLevel = std::get<sort::Level>(level);
    for (const int index : containersOf(present)) {
        const auto height = static_cast<int>(sortLevel.containers[index].items.size());
        if (height > 0) sort::removeItem(sortLevel, {index, height - 1});
    }
}

Parts carry(Level& level, const Parts& parts, const Part& from, const Part& to) {
    return carryIn(std::get<hex::Level>(level), existing(level, parts), from, to);
}

hex::Coord cellToward(const hex::Level& level, hex::Coord from, Direction direction) {
    using Steps = std::array<hex::Coord, 4>;
    const int odd = (level.flatTop ? from.q : from.r) & 1;
    const Steps steps = level.flatTop ? Steps{{{-1, odd}, {1, odd - 1}, {0, -1}, {0, 1}}}
                                      : Steps{{{-1, 0}, {1, 0}, {odd, -1}, {odd - 1, 1}}};
    return from + steps[static_cast<int>(direction)];
}

Parts nudge(Level& level, const Parts& parts, Direction direction) {
    const Parts present = existing(level, parts);
    if (present.empty()) return parts;
    return std::visit([&](auto& kind) { return nudgeIn(kind, present, direction); }, level);
}

}  // namespace sw
