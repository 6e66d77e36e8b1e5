#pragma once

#include "inspector/color_rows.h"
#include "base/part.h"

namespace sw {

void describeSelection(PropertyList& properties, hex::Level& level, const Parts& selection,
                       const std::vector<ThemeColor>& swatches);
void describeBoard(PropertyList& properties, hex::Level& level, const std::vector<ThemeColor>& swatches);
void describeRules(PropertyList& properties, hex::Rules& rules);

}  // namespace sw
