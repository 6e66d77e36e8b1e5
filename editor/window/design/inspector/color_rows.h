#pragma once

#include "base/level_info.h"
#include "theme/theme.h"
#include "window/widgets/property_list.h"

namespace sw {

/// A row that chooses one of the swatches, or `none` for kNoColor. Throws EditError if the level has no room
/// for another color.
bool chooseColor(PropertyList& properties, const Caption& caption, ColorId& color, const QString& none,
                 LevelInfo& info, const std::vector<ThemeColor>& swatches);

/// A color's name, short enough for a row's label.
QString labelOf(const LevelInfo& info, ColorId color);

}  // namespace sw
