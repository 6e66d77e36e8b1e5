#pragma once

#include <optional>
#include <string_view>

#include "rules/sort/level.h"

/// Edits as pure functions. Each gives nothing where it would change nothing or pass a limit.
namespace sw::sort {

/// The highest place at which a piece can land in the container.
int highestLanding(const Level& level, int container, std::optional<Spot> from);

/// Inserts the item where there is room, and swaps it with the one there otherwise.
std::optional<Level> withItemMoved(Level level, Spot from, Spot to);
/// Inserts an item where there is room. In a full container, or on an item with no color, it recolors.
std::optional<Level> withColorAt(Level level, Spot to, std::string_view color);
Level withoutItem(Level level, Spot spot);

int capacityOfNextContainer(const Level& level);
std::optional<Level> withContainerAdded(Level level);
/// A level keeps at least one.
std::optional<Level> withoutContainer(Level level, int container);
std::optional<Level> withCapacity(Level level, int container, int capacity);

}  // namespace sw::sort
