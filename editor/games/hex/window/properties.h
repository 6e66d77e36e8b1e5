#pragma once

#include "games/hex/rules/level.h"
#include "window/widgets/property_list.h"

namespace sw {

void describeRules(PropertyList& properties, hex::Rules& rules);

}  // namespace sw
