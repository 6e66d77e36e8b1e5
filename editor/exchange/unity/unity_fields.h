#pragma once

#include "exchange/mapping/mapped_level.h"
#include "exchange/unity/color_enum.h"
#include "theme/theme.h"

namespace sw {

/// The fields of `LevelData` or `HexLevelData`, for an asset or for `JsonUtility`.
DataNode fieldsOf(const Level& level, int number, const Figures& figures, ColorEnum& colors);

/// Those of `ColorPalette`, without its images and its font.
DataNode fieldsOf(const Theme& theme, const std::vector<ThemeColor>& themeColors, ColorEnum& colors);

}  // namespace sw
