#pragma once

#include <algorithm>
#include <cmath>

#include "base/move.h"

namespace sw {

/// One moment of a short film of a few moves.
struct FilmFrame {
    Line moves;
    /// In steps. At 0 the first move is about to be made, and past the last step it shows the end.
    double time = 0;
    /// Containers or cells to draw the eye to.
    std::vector<int> ringed;

    /// How far the step has got, from 0 to 1, with a rest before and after.
    double shareOf(int step) const {
        const double share = std::clamp(1.35 * (time - step) - 0.2, 0.0, 1.0);
        return share * share * (3 - 2 * share);
    }
};

inline constexpr double kSecondsPerFilmStep = 0.8;

}  // namespace sw
