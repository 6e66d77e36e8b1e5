#pragma once

#include <cstdint>

namespace sw {

/// sRGB, as it is stored and shown.
struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// From 0xrrggbb.
    static constexpr Rgb of(std::uint32_t bits) {
        return {static_cast<std::uint8_t>(bits >> 16), static_cast<std::uint8_t>(bits >> 8),
                static_cast<std::uint8_t>(bits)};
    }

    friend bool operator==(Rgb, Rgb) = default;
};

/// A space in which equal distances look about equally different.
struct Oklab {
    double lightness = 0;
    double a = 0;
    double b = 0;
};

Oklab toOklab(Rgb color);
double distance(Oklab first, Oklab second);

}  // namespace sw
