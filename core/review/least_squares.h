#pragma once

#include <functional>
#include <vector>

namespace sw {

/// What is believed of a number before any data: a bell curve.
struct Belief {
    double middle = 0;
    double spread = 1;
};

using Numbers = std::vector<double>;

/// The numbers that make the squares of the misses least, together with those of their distances from the
/// beliefs. Each miss is in standard deviations, and there are always as many.
Numbers fitLeastSquares(const std::vector<Belief>& beliefs,
                        const std::function<Numbers(const Numbers&)>& missesOf);

}  // namespace sw
