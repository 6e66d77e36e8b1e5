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

std::vector<std::optional<int>> matchSwatches(const std::vector<ThemeColor>& colors,
                                              const std::vector<Swatch>& swatches,
                                              const std::set<std::string>& first) {
    std::vector<std::tuple<double, int, int>> pairs;
    for (int entry = 0; entry < std::ssize(colors); ++entry) {
        for (int swatch = 0; swatch < std::ssize(swatches); ++swatch)
            pairs.emplace_back(gapBetween(toOklch(colors[entry].color), toOklch(swatches[swatch].color)),
                               entry, swatch);
    }
    std::ranges::sort(pairs);
    std::ranges::stable_partition(
        pairs, [&](const auto& pair) { return first.contains(colors[std::get<1>(pair)].name); });
    std::vector<std::optional<int>> matches(colors.size());
    std::vector<bool> isTaken(swatches.size());
    for (int entry = 0; entry < std::ssize(colors); ++entry) {
        const auto namesake =
            std::ranges::find(swatches, colors[entry].name, &Swatch::name) - swatches.begin();
        if (namesake == std::ssize(swatches)) continue;
        matches[entry] = static_cast<int>(namesake);
        isTaken[namesake] = true;
    }
    for (const auto& [gap, entry, swatch] : pairs) {
        if (gap > kFarthest || matches[entry] || isTaken[swatch]) continue;
        matches[entry] = swatch;
        isTaken[swatch] = true;
    }
    return matches;
}

}  // namespace sw
