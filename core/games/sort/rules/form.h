#pragma once

#include "base/form.h"
#include "games/sort/rules/level.h"

namespace sw::sort {

/// Colors are numbered as they come up. This is part of the fingerprint.
Form formAsItLies(const Level& level);
/// In a standard order and coloring.
Form formOf(const Level& level);
constexpr bool formDecidesOptimum(const Level& /*level*/) {
    return true;
}
inline void dropLooks(Level& /*level*/) {}

}  // namespace sw::sort
