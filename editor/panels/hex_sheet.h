#pragma once

#include "panels/color_rows.h"
#include "rules/part.h"

namespace sw {

void describeSelection(Sheet& sheet, hex::Level& level, const Parts& selection,
                       const std::vector<Pigment>& swatches);
void describeBoard(Sheet& sheet, hex::Level& level, const std::vector<Pigment>& swatches);
void describeRules(Sheet& sheet, hex::Rules& rules);

}  // namespace sw
