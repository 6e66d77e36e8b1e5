#include "base/coord.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sw::hex {

Point centerOf(Coord cell) {
    return {std::numbers::sqrt3 * (cell.q + cell.r / 2.0), 1.5 * cell.r};
}

Coord cellAt(Point point) {
    const double r = point.y / 1.5;
    const double q = point.x / std::numbers::sqrt3 - r / 2;
    const double s = -q - r;
    double roundQ = std::round(q);
    double roundR = std::round(r);
    const double roundS = std::round(s);
    // The three must sum to zero; the one that rounding moved most gives way.
    const double offQ = std::abs(roundQ - q);
    const double offR = std::abs(roundR - r);
    const double offS = std::abs(roundS - s);
    if (offQ > offR && offQ > offS) {
        roundQ = -roundR - roundS;
    } else if (offR > offS) {
        roundR = -roundQ - roundS;
    }
    return {static_cast<int>(roundQ), static_cast<int>(roundR)};
}

std::vector<Coord> hexagon(int radius) {
    std::vector<Coord> cells;
    for (int r = -radius; r <= radius; ++r) {
        for (int q = std::max(-radius, -radius - r); q <= std::min(radius, radius - r); ++q) {
            cells.push_back({q, r});
        }
    }
    return cells;
}

}  // namespace sw::hex
