#pragma once

#include "hex/rules/level.h"
#include "widgets/property_list.h"

namespace sw {

void describeRules(PropertyList& properties, hex::Rules& rules);

}  // namespace sw
