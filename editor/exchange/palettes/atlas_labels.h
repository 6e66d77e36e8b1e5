#pragma once

#include <QString>

#include "theme/theme.h"

namespace sw {

/// The sprites that Unity's sprite editor has cut from the image, from the `.meta` file beside it. Empty if
/// there are none. Throws FileError.
std::map<std::string, Box> unityLabelsOf(const Asset& image);

/// Equal cells, in reading order, labelled for the theme's colors in theirs.
std::map<std::string, Box> gridLabels(const Theme& theme, const Asset& image, int columns, int rows);

}  // namespace sw
