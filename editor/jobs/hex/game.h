#pragma once

#include "base/limits.h"
#include "level/level.h"

namespace sw {

inline void dropLooks(hex::Level& level) {
    level.flatTop = false;
}

template <class Visit>
void forEachNumber(hex::Move& move, Visit visit) {
    visit(move.slot, 0, kMaxCount);
    for (int* axis : {&move.cell.q, &move.cell.r}) visit(*axis, -kMaxCoordinate, kMaxCoordinate);
}

}  // namespace sw
