#pragma once

#include "base/limits.h"
#include "level/level.h"

namespace sw {

/// Resets what changes only how the board is shown.
inline void dropLooks(sort::Level& /*level*/) {}

/// Calls `visit(number, least, most)`.
template <class Visit>
void forEachNumber(sort::Move& move, Visit visit) {
    for (int* container : {&move.from, &move.to}) visit(*container, 0, kMaxCount);
}

}  // namespace sw
