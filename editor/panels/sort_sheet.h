#pragma once

#include "panels/color_rows.h"
#include "rules/part.h"

namespace sw {

void describeSelection(Sheet& sheet, sort::Level& level, const Parts& selection,
                       const std::vector<Pigment>& swatches);
void describeBoard(Sheet& sheet, sort::Level& level, const std::vector<Pigment>& swatches);
void describeRules(Sheet& sheet, sort::Rules& rules);

}  // namespace sw
