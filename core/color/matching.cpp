#include "color/matching.h"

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

std::vector<std::optional<int>> matchByHue(const std::vector<Pigment>& pigments,
                                           const std::vector<Swatch>& swatches) {
    std::vector<std::tuple<double, int, int>> pairs;
    for (int pigment = 0; pigment < std::ssize(pigments); ++pigment) {
        for (int swatch = 0; swatch < std::ssize(swatches); ++swatch)
            pairs.emplace_back(gapBetween(toOklch(pigments[pigment].color), toOklch(swatches[swatch].color)),
                               pigment, swatch);
    }
    std::ranges::sort(pairs);
    std::vector<std::optional<int>> matches(pigments.size());
    std::vector<bool> isTaken(swatches.size());
    for (const auto& [gap, pigment, swatch] : pairs) {
        if (gap > kFarthest || matches[pigment] || isTaken[swatch]) continue;
        matches[pigment] = swatch;
        isTaken[swatch] = true;
    }
    return matches;
}

}  // namespace sw
