#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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

/// "#rrggbb".
std::string hexOf(Rgb color);
/// Six digits, with or without the "#".
std::optional<Rgb> parseHex(std::string_view text);

/// Red, green and blue light, inside the sRGB gamut from 0 to 1.
using Linear = std::array<double, 3>;
using Matrix = std::array<Linear, 3>;

Linear transformed(const Matrix& matrix, const Linear& vector);

/// A space in which equal distances look about equally different.
struct Oklab {
    double lightness = 0;
    double a = 0;
    double b = 0;
};

/// The same in polar form, with the hue in degrees.
struct Oklch {
    double lightness = 0;
    double chroma = 0;
    double hue = 0;
};

/// Below this chroma a color has no hue that people would name.
inline constexpr double kGrayChroma = 0.035;

Linear toLinear(Rgb color);
Linear toLinear(Oklab color);
/// From CIE XYZ under D65.
Linear fromXyz(const Linear& xyz);
/// Clips to the gamut.
Rgb toRgb(const Linear& color);
/// From encoded channels between 0 and 1.
Rgb fromShares(double red, double green, double blue);

Oklab toOklab(const Linear& color);
Oklab toOklab(Rgb color);
Oklab toOklab(Oklch color);
Oklch toOklch(Rgb color);

double distance(Oklab first, Oklab second);
/// The shorter way round, in degrees.
double hueDistance(Oklch first, Oklch second);

bool isInGamut(Oklch color);
/// Gives up chroma until the color fits, by the method of CSS Color 4.
Rgb gamutMapped(Oklch color);

}  // namespace sw
