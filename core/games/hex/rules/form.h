#pragma once

#include "base/form.h"
#include "games/hex/rules/level.h"

namespace sw::hex {

/// Colors are numbered as they come up. This is part of the fingerprint.
Form formAsItLies(const Level& level);
/// In a standard order and coloring.
Form formOf(Level level);
/// A board that is turned or mirrored has the same form, but merges in another order.
constexpr bool formDecidesOptimum(const Level& /*level*/) {
    return false;
}
inline void dropLooks(Level& level) {
    level.flatTop = false;
}

}  // namespace sw::hex
