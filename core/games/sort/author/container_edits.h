#pragma once

#include <vector>

#include "games/sort/rules/level.h"
/// Edits to whole containers. Indices come in rising order. Each may throw EditError.

namespace sw::sort {

/// Like the last one, and empty.
Container nextContainer(const Level& level);
/// They join the row of the container before them. Their links count as if they stood after the last.
void insertContainers(Level& level, int before, std::vector<Container> containers);
void removeContainers(Level& level, const std::vector<int>& indices);
void setCapacity(Container& container, int capacity);

struct DropPlace {
    enum class Side { Before, After, NewRow };

    int container = 0;
    Side side = Side::Before;
};

/// Links and a stored solution follow them. Returns the first one's new index.
int moveContainers(Level& level, const std::vector<int>& indices, DropPlace drop);
/// So many in each row; with no rows, the views choose.
void layOut(Level& level, const std::vector<int>& rows);

}  // namespace sw::sort
