#include "games/sort/author/container_edits.h"

#include <algorithm>
#include <numeric>

#include "base/edit_error.h"
#include "games/sort/rules/links.h"

namespace sw::sort {
namespace {

/// Each container's row.
std::vector<int> rowsOf(const Level& level) {
    std::vector<int> rows;
    rows.reserve(level.containers.size());
    for (const Container& container : level.containers)
        rows.push_back(rows.empty() ? 0 : rows.back() + container.startsRow);
    return rows;
}

bool hasRows(const Level& level) {
    return std::ranges::any_of(level.containers, &Container::startsRow);
}

void setRows(Level& level, const std::vector<int>& rows, bool keepsSingleRow) {
    for (std::size_t index = 0; index < rows.size(); ++index)
        level.containers[index].startsRow = index > 0 && rows[index] != rows[index - 1];
    if (keepsSingleRow && !hasRows(level)) level.containers.front().startsRow = true;
}

/// Keeps the containers that `order` names, in that order.
void arrange(Level& level, const std::vector<int>& order, const std::vector<int>& rows) {
    const bool hadRows = hasRows(level);
    std::vector<Container> containers;
    std::vector<int> newRows;
    for (const int index : order) {
        followOrder(containers.emplace_back(level.containers[index]), order);
        newRows.push_back(rows[index]);
    }
    level.containers = std::move(containers);
    setRows(level, newRows, hadRows);
    if (!level.info.solution) return;
    for (sw::Move& move : *level.info.solution) {
        for (int* index : {&std::get<Move>(move).from, &std::get<Move>(move).to})
            *index = static_cast<int>(std::ranges::find(order, *index) - order.begin());
    }
}

std::vector<int> allBut(const Level& level, const std::vector<int>& indices) {
    std::vector<int> others(level.containers.size());
    std::iota(others.begin(), others.end(), 0);
    std::erase_if(others, [&](int index) { return std::ranges::binary_search(indices, index); });
    return others;
}

}  // namespace

Container nextContainer(const Level& level) {
    return {level.containers.back().capacity};
}

void insertContainers(Level& level, int before, std::vector<Container> containers) {
    requireRoom(level.containers.size() + containers.size(), kMaxContainers, "A level", "containers");
    std::vector<int> added;
    for (Container& container : containers) {
        container.startsRow = false;
        added.push_back(static_cast<int>(level.containers.size()));
        level.containers.push_back(std::move(container));
    }
    moveContainers(level, added, before > 0 ? DropPlace{before - 1, DropPlace::Side::After} : DropPlace());
}

void removeContainers(Level& level, const std::vector<int>& indices) {
    if (indices.size() == level.containers.size()) throw EditError("A level keeps at least one container.");
    arrange(level, allBut(level, indices), rowsOf(level));
}

void setCapacity(Container& container, int capacity) {
    requireRoom(capacity, kMaxCapacity, "A container", "items");
    if (capacity < 1) throw EditError("A container holds at least one item.");
    if (capacity < std::ssize(container.items)) throw EditError("Take items out first: they would not fit.");
    container.capacity = capacity;
}

int moveContainers(Level& level, const std::vector<int>& indices, DropPlace drop) {
    std::vector<int> rows = rowsOf(level);
    const bool isNewRow = drop.side == DropPlace::Side::NewRow;
    const int row = isNewRow ? rows.back() + 1 : rows[drop.container];
    for (const int index : indices) rows[index] = row;
    std::vector<int> order = allBut(level, indices);
    const auto place =
        isNewRow ? order.end()
                 : std::ranges::lower_bound(order, drop.container + (drop.side == DropPlace::Side::After));
    const auto first = static_cast<int>(place - order.begin());
    order.insert(place, indices.begin(), indices.end());
    arrange(level, order, rows);
    return first;
}

void layOut(Level& level, const std::vector<int>& rows) {
    std::vector<int> rowOfEach;
    for (int row = 0; row < std::ssize(rows); ++row) rowOfEach.insert(rowOfEach.end(), rows[row], row);
    rowOfEach.resize(level.containers.size());
    setRows(level, rowOfEach, !rows.empty());
}

}  // namespace sw::sort
