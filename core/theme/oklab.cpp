#include "theme/oklab.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>

namespace sw {

namespace {

// These four are Björn Ottosson's (2020).
constexpr Matrix kToCones{{{0.4122214708, 0.5363325363, 0.0514459929},
                           {0.2119034982, 0.6806995451, 0.1073969566},
                           {0.0883024619, 0.2817188376, 0.6299787005}}};
constexpr Matrix kToLab{{{0.2104542553, 0.7936177850, -0.0040720468},
                         {1.9779984951, -2.4285922050, 0.4505937099},
                         {0.0259040371, 0.7827717662, -0.8086757660}}};
constexpr Matrix kFromLab{
    {{1, 0.3963377774, 0.2158037573}, {1, -0.1055613458, -0.0638541728}, {1, -0.0894841775, -1.2914855480}}};
constexpr Matrix kFromCones{{{4.0767416621, -3.3077115913, 0.2309699292},
                             {-1.2684380046, 2.6097574011, -0.3413193965},
                             {-0.0041960863, -0.7034186147, 1.7076147010}}};
constexpr Matrix kFromXyz{{{3.2409699419, -1.5373831776, -0.4986107603},
                           {-0.9692436363, 1.8759675015, 0.0415550574},
                           {0.0556300797, -0.2039769589, 1.0569715142}}};
constexpr double kDegree = std::numbers::pi / 180;

double decoded(double share) {
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
}

double encoded(double light) {
    return light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
}

Linear clipped(Linear color) {
    for (double& channel : color) channel = std::clamp(channel, 0.0, 1.0);
    return color;
}

}  // namespace

std::string hexOf(Rgb color) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string text = "#";
    for (const int channel : {color.red, color.green, color.blue})
        text += {kDigits[channel / 16], kDigits[channel % 16]};
    return text;
}

std::optional<Rgb> parseHex(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    const char* end = text.data() + text.size();
    std::uint32_t bits = 0;
    if (text.size() != 6 || std::from_chars(&text.front(), end, bits, 16).ptr != end) return std::nullopt;
    return Rgb::of(bits);
}

Linear transformed(const Matrix& matrix, const Linear& vector) {
    const auto row = [&](const Linear& weights) {
        return weights[0] * vector[0] + weights[1] * vector[1] + weights[2] * vector[2];
    };
    return {row(matrix[0]), row(matrix[1]), row(matrix[2])};
}

Linear toLinear(Rgb color) {
    static const std::array<double, 256> table = [] {
        std::array<double, 256> lights{};
        for (int channel = 0; channel < 256; ++channel) lights[channel] = decoded(channel / 255.0);
        return lights;
    }();
    return {table[color.red], table[color.green], table[color.blue]};
}

Linear toLinear(Oklab color) {
    Linear cones = transformed(kFromLab, {color.lightness, color.a, color.b});
    for (double& cone : cones) cone *= cone * cone;
    return transformed(kFromCones, cones);
}

Linear fromXyz(const Linear& xyz) {
    return transformed(kFromXyz, xyz);
}

Rgb toRgb(const Linear& color) {
    return fromShares(encoded(color[0]), encoded(color[1]), encoded(color[2]));
}

Rgb fromShares(double red, double green, double blue) {
    const auto byte = [](double share) {
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
    };
    return {byte(red), byte(green), byte(blue)};
}

Oklab toOklab(const Linear& color) {
    Linear cones = transformed(kToCones, color);
    for (double& cone : cones) cone = std::cbrt(cone);
    const auto [lightness, a, b] = transformed(kToLab, cones);
    return {lightness, a, b};
}

Oklab toOklab(Rgb color) {
    return toOklab(toLinear(color));
}

Oklab toOklab(Oklch color) {
    return {color.lightness, color.chroma * std::cos(color.hue * kDegree),
            color.chroma * std::sin(color.hue * kDegree)};
}

Oklch toOklch(Rgb color) {
    const auto [lightness, a, b] = toOklab(color);
    return {lightness, std::hypot(a, b), std::fmod(std::atan2(b, a) / kDegree + 360, 360)};
}

double distance(Oklab first, Oklab second) {
    const Linear way{first.lightness - second.lightness, first.a - second.a, first.b - second.b};
    return std::sqrt(way[0] * way[0] + way[1] * way[1] + way[2] * way[2]);
}

double hueDistance(Oklch first, Oklch second) {
    return std::abs(std::remainder(first.hue - second.hue, 360));
}

bool isInGamut(Oklch color) {
    constexpr double kRounding = 1e-6;
    return std::ranges::all_of(toLinear(toOklab(color)),
                               [](double light) { return light >= -kRounding && light <= 1 + kRounding; });
}

Rgb gamutMapped(Oklch color) {
    constexpr double kJustNoticeable = 0.02;
    constexpr double kPrecision = 0.0001;
    if (color.lightness <= 0 || color.lightness >= 1)
        return fromShares(color.lightness, color.lightness, color.lightness);
    const auto clip = [&] { return clipped(toLinear(toOklab(color))); };
    const auto spare = [&] { return kJustNoticeable - distance(toOklab(clip()), toOklab(color)); };
    if (spare() > 0) return toRgb(clip());
    for (double low = 0, high = color.chroma; high - low > kPrecision;) {
        color.chroma = (low + high) / 2;
        if (spare() > 0 && spare() < kPrecision) break;
        (spare() > 0 ? low : high) = color.chroma;
    }
    return toRgb(clip());
}

}  // namespace sw
