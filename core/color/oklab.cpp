#include "color/oklab.h"

#include <cmath>

namespace sw {
namespace {

double toLinear(std::uint8_t channel) {
    const double encoded = channel / 255.0;
    return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

}  // namespace

// The matrices are Björn Ottosson's (2020).
Oklab toOklab(Rgb color) {
    const double red = toLinear(color.red);
    const double green = toLinear(color.green);
    const double blue = toLinear(color.blue);
    const double l = std::cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
    const double m = std::cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
    const double s = std::cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
    return {0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
            1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
            0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s};
}

double distance(Oklab first, Oklab second) {
    return std::hypot(first.lightness - second.lightness, first.a - second.a, first.b - second.b);
}

}  // namespace sw
