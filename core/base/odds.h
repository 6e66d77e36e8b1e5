#pragma once

#include <cmath>

namespace sw {

inline double logOddsOf(double share) {
    return std::log(share / (1 - share));
}

inline double shareOf(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Half a win and half a loss are added, so that it is never 0 or 1.
inline double softened(double share, double runs) {
    return (share * runs + 0.5) / (runs + 1);
}

}  // namespace sw
