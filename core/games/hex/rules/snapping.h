#pragma once

#include <optional>

#include "base/coord.h"

namespace sw::motion {

/// How far the point is from the cell's center, where 1 is its border in that direction.
double reachFrom(hex::Coord cell, hex::Point point);

/// Keeps the ghost of a dragged stack steady under a shaky finger.
class Snapper {
public:
    /// The ghost keeps its cell up to this reach.
    static constexpr double kHold = 1.14;
    /// Past that, it waits this many seconds for the point to come back.
    static constexpr double kHysteresis = 0.08;
    /// From this reach on it does not wait.
    static constexpr double kLetGo = 1.6;

    /// The ghost's cell. Call for each frame, also while the point stands still.
    hex::Coord follow(hex::Point point, double now);
    /// Waits for no hysteresis, so a quick drop never lands on a cell that the point has left.
    hex::Coord drop(hex::Point point) const;

private:
    std::optional<hex::Coord> ghost_;
    std::optional<double> leftAt_;
};

}  // namespace sw::motion
