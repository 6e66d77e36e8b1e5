#pragma once

#include "theme/theme.h"

namespace sw {

struct Swatch {
    std::string name;
    Rgb color;
};

/// For each color, the swatch nearest to it in hue, if one is near. No swatch is used twice; a gray matches
/// only a gray, and lightness decides between like hues.
std::vector<std::optional<int>> matchByHue(const std::vector<ThemeColor>& colors,
                                           const std::vector<Swatch>& swatches);

}  // namespace sw
