#pragma once

#include "games/sort/rules/level.h"
#include "window/widgets/property_list.h"

namespace sw {

void describeRules(PropertyList& properties, sort::Rules& rules);

}  // namespace sw
