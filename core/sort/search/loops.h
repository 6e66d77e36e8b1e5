#pragma once

#include "sort/rules/board.h"

namespace sw::sort {

/// Whether there are moves, but whatever they lead to leads back here. False if that takes more than a
/// thousand positions to tell. The board must ignore the move limit.
bool hasOnlyLoopsLeft(const Board& board);

}  // namespace sw::sort
