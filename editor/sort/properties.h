#pragma once

#include "inspector/color_rows.h"
#include "base/part.h"

namespace sw {

void describeSelection(PropertyList& properties, sort::Level& level, const Parts& selection,
                       const std::vector<ThemeColor>& swatches);
void describeBoard(PropertyList& properties, sort::Level& level, const std::vector<ThemeColor>& swatches);
void describeRules(PropertyList& properties, sort::Rules& rules);

}  // namespace sw
