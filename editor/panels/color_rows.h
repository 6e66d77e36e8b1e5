#pragma once

#include "color/theme.h"
#include "rules/level_info.h"
#include "widgets/sheet.h"

namespace sw {

/// A row that chooses one of the swatches, or `none` for kNoColor. Throws EditError if the level has no room
/// for another color.
bool chooseColor(Sheet& sheet, const Caption& caption, ColorId& color, const QString& none, LevelInfo& info,
                 const std::vector<Pigment>& swatches);

/// A color's name, short enough for a row's label.
QString labelOf(const LevelInfo& info, ColorId color);

}  // namespace sw
