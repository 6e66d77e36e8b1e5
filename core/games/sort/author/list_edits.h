#pragma once

#include <optional>

#include "games/sort/rules/level.h"

namespace sw::sort {

/// Edits to the properties that keep a list: keys, bombs and links. Each may throw EditError.

/// Null if the item has none.
const Entry* itemEntry(const Level& level, Spot spot, const Property& property);
/// When the last key of a name gets another, its locks follow.
void setItemEntry(Level& level, Spot spot, const Property& property, std::optional<Entry> entry);
void setLinks(Level& level, int container, const Property& property, Entries entries);
/// One click of the property's tool, which goes through the usual choices and then takes it away.
void stepList(Level& level, const Part& part, const Property& property);

}  // namespace sw::sort
