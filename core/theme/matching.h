#pragma once

#include <set>

#include "theme/theme.h"

namespace sw {

struct Swatch {
    std::string name;
    Rgb color;
};

/// For each color, the swatch of its name, or else the nearest in hue, if one is near. No swatch is used
/// twice; a gray matches only a gray, and lightness decides between like hues. The colors of the names in
/// `first` choose before the others.
std::vector<std::optional<int>> matchSwatches(const std::vector<ThemeColor>& colors,
                                              const std::vector<Swatch>& swatches,
                                              const std::set<std::string>& first = {});

}  // namespace sw
