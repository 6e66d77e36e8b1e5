#pragma once

#include "sort/rules/level.h"
#include "widgets/property_list.h"

namespace sw {

void describeRules(PropertyList& properties, sort::Rules& rules);

}  // namespace sw
