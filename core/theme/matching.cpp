#include "theme/matching.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace sw {

namespace {

/// All in degrees of hue.
constexpr double kPerLightness = 70;
constexpr double kPerChroma = 100;
constexpr double kFarthest = 65;

double gapBetween(Oklch first, Oklch second) {
    if ((first.chroma < kGrayChroma) != (second.chroma < kGrayChroma)) return HUGE_VAL;
    return (first.chroma < kGrayChroma ? 0 : hueDistance(first, second)) +
           kPerLightness * std::abs(first.lightness - second.lightness) +
           kPerChroma * std::abs(first.chroma - second.chroma);
}

}  // namespace

std::vector<std::optional<int>> matchByHue(const std::vector<ThemeColor>& themeColors,
                                           const std::vector<Swatch>& swatches) {
    std::vector<std::tuple<double, int, int>> pairs;
    for (int themeColor = 0; themeColor < std::ssize(themeColors); ++themeColor) {
        for (int swatch = 0; swatch < std::ssize(swatches); ++swatch)
            pairs.emplace_back(gapBetween(toOklch(themeColors[themeColor].color), toOklch(swatches[swatch].color)),
                               themeColor, swatch);
    }
    std::ranges::sort(pairs);
    std::vector<std::optional<int>> matches(themeColors.size());
    std::vector<bool> isTaken(swatches.size());
    for (const auto& [gap, themeColor, swatch] : pairs) {
        if (gap > kFarthest || matches[themeColor] || isTaken[swatch]) continue;
        matches[themeColor] = swatch;
        isTaken[swatch] = true;
    }
    return matches;
}

}  // namespace sw
