#pragma once

#include <optional>
#include <string_view>

#include "games/sort/rules/level.h"
/// Edits to items. Face-down marks, keys and bombs travel with their item. Each may throw EditError.

namespace sw::sort {

struct Item {
    ColorId color = kNoColor;
    bool isHidden = false;
    PropertyValues values;
};

Item itemAt(const Level& level, Spot spot);

/// The highest place at which a piece can land in the container.
int highestLanding(const Level& level, int container, std::optional<Spot> from);

/// Inserts the item where there is room, and swaps it with the one there otherwise.
void moveItem(Level& level, Spot from, Spot to);
void swapItems(Level& level, Spot first, Spot second);
/// Inserts an item where there is room. In a full container, or on an item with no color, it recolors.
void dropColor(Level& level, Spot to, ColorId color);
void insertItem(Level& level, Spot spot, const Item& item);
void insertItem(Level& level, Spot spot, ColorId color);
void removeItem(Level& level, Spot spot);

bool isHidden(const Level& level, Spot spot);

}  // namespace sw::sort
