#include "games/hex/rules/snapping.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sw::motion {

double reachFrom(hex::Coord cell, hex::Point point) {
    constexpr double kInradius = std::numbers::sqrt3 / 2;
    const double x = std::abs(point.x - hex::centerOf(cell).x);
    const double y = std::abs(point.y - hex::centerOf(cell).y);
    return std::max(x, x / 2 + y * kInradius) / kInradius;
}

hex::Coord Snapper::follow(hex::Point point, double now) {
    const double reach = ghost_ ? reachFrom(*ghost_, point) : kLetGo;
    if (reach <= kHold) {
        leftAt_.reset();
    } else if (reach >= kLetGo || now - leftAt_.value_or(now) >= kHysteresis) {
        ghost_ = hex::cellAt(point);
        leftAt_.reset();
    } else if (!leftAt_) {
        leftAt_ = now;
    }
    return *ghost_;
}

hex::Coord Snapper::drop(hex::Point point) const {
    return ghost_ && reachFrom(*ghost_, point) <= kHold ? *ghost_ : hex::cellAt(point);
}

}  // namespace sw::motion
