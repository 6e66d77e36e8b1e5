#pragma once

#include <set>

#include "games/sort/rules/level.h"

namespace sw::sort {

std::set<std::string> keyNamesIn(const Level& level);

/// Points its links at the containers' places in `order`, and drops those to a container that is not in it.
void followOrder(Container& container, const std::vector<int>& order);

/// Why that container cannot have the entry, since what it points at is not there; empty if it can.
std::string whyLoose(const Level& level, int container, const Property& property, const Entry& entry);
/// The same for the first such entry of the level.
std::string whyLinksFail(const Level& level);

}  // namespace sw::sort
