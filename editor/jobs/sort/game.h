#pragma once

#include "base/limits.h"
#include "level/level.h"

namespace sw {

/// For the name of a generated level, which holds its solution.
inline std::string sizeInWords(const sort::Level& level) {
    return std::to_string(level.info.solution->size()) + " moves";
}

/// Resets what changes only how the board is shown.
inline void dropLooks(sort::Level& /*level*/) {}

/// Calls `visit(number, least, most)`.
template <class Visit>
void forEachNumber(sort::Move& move, Visit visit) {
    for (int* container : {&move.from, &move.to}) visit(*container, 0, kMaxCount);
}

}  // namespace sw
