#include "theme/scene_colors.h"

#include "theme/vision.h"

namespace sw {

namespace {

/// Of a grid of samples.
Rgb meanOfRows(const Asset::Contents& image, int top, int rows) {
    constexpr int kSamples = 24;
    Linear sum{};
    for (int sample = 0; sample < kSamples * kSamples; ++sample) {
        const int y = top + sample / kSamples * rows / kSamples;
        const Linear light =
            toLinear(Rgb::of(image.pixels[y * image.width + sample % kSamples * image.width / kSamples]));
        for (std::size_t channel = 0; channel < sum.size(); ++channel)
            sum[channel] += light[channel] / (kSamples * kSamples);
    }
    return toRgb(sum);
}

}  // namespace

std::array<Rgb, 3> surroundingsOf(const Theme& theme) {
    const auto& image = theme.background.contents;
    if (!image) return {theme.scene.cell, theme.scene.top, theme.scene.bottom};
    const int half = image->height / 2;
    return {theme.scene.cell, meanOfRows(*image, 0, half), meanOfRows(*image, half, half)};
}

Rgb glassColorOf(const Theme& theme) {
    if (theme.scene.glass) return *theme.scene.glass;
    const auto [board, sky, ground] = surroundingsOf(theme);
    return Rgb::of(toOklab(sky).lightness + toOklab(ground).lightness > 1.4 ? 0x4f6a8c : 0xf2f7ff);
}

Rgb emptyColorOf(const Theme& theme) {
    const auto toward = [](std::uint8_t own, std::uint8_t other) {
        return static_cast<std::uint8_t>(own + (other - own) / 8);
    };
    const Rgb cell = theme.scene.cell;
    const Rgb frame = theme.scene.frame;
    return theme.scene.empty.value_or(
        Rgb{toward(cell.red, frame.red), toward(cell.green, frame.green), toward(cell.blue, frame.blue)});
}

std::optional<Rgb> SceneColor::givenIn(const Scene& scene) const {
    return std::visit([&](auto color) { return std::optional<Rgb>(scene.*color); }, member);
}

Rgb SceneColor::in(const Theme& theme) const {
    const std::optional<Rgb> given = givenIn(theme.scene);
    return given ? *given : shown(theme);
}

void SceneColor::set(Scene& scene, Rgb color) const {
    std::visit([&](auto own) { scene.*own = color; }, member);
}

}  // namespace sw
