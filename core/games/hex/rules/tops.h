#pragma once

#include <numbers>

#include "games/hex/rules/level.h"

namespace sw::hex {

/// How a board is shown. The rules know only pointy tops; flat ones are those turned 30 degrees clockwise.
enum class Tops { Pointy, Flat };

inline Tops topsOf(const Level& level) {
    return level.flatTop ? Tops::Flat : Tops::Pointy;
}

/// Where a point of the rules' plane is shown.
inline Point shownAt(Point point, Tops tops) {
    constexpr double kCosine = std::numbers::sqrt3 / 2;
    return tops == Tops::Flat ? Point{kCosine * point.x - point.y / 2, point.x / 2 + kCosine * point.y}
                              : point;
}

/// The point of the rules' plane that is shown there.
inline Point pointUnder(Point shown, Tops tops) {
    constexpr double kCosine = std::numbers::sqrt3 / 2;
    return tops == Tops::Flat ? Point{kCosine * shown.x + shown.y / 2, kCosine * shown.y - shown.x / 2}
                              : shown;
}

/// With flat tops it is shown where the cell is with pointy ones, but with x and y traded.
constexpr Coord transposed(Coord cell) {
    return {cell.r, cell.q};
}

}  // namespace sw::hex
