#pragma once

#include "color/theme.h"
#include "exchange/color_enum.h"
#include "exchange/mapped_level.h"

namespace sw {

/// The fields of `LevelData` or `HexLevelData`, for an asset or for `JsonUtility`.
Field fieldsOf(const Level& level, int number, const Figures& figures, ColorEnum& colors);

/// Those of `ColorPalette`, without its images and its font.
Field fieldsOf(const Theme& theme, const std::vector<Pigment>& pigments, ColorEnum& colors);

/// The level that `fieldsOf` was given, if these are its fields and nobody has changed its board since.
std::optional<Level> exportedLevelIn(const Field& fields);

}  // namespace sw
