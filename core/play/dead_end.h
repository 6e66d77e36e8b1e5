#pragma once

#include "level/board.h"

namespace sw {

enum class DeadEnd {
    Unproven,
    NoWin,
    OnlyLoops,  ///< there are moves, but whatever they lead to leads back here
};

/// Tries every way on from the board, within its move limit, as long as there are few. That is quick enough
/// for a button's press, and needs no solver.
DeadEnd deadEndAt(const Board& board);

}  // namespace sw
