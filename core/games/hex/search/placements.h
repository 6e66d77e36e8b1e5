#pragma once

#include <vector>

#include "games/hex/rules/board.h"

namespace sw::hex {

/// A legal move with the cascade that it sets off.
struct PlacementEffect {
    Move move;
    int cell = 0;
    Cascade cascade;
};

/// One entry for each legal move, or each of one tray slot, in the board's order.
std::vector<PlacementEffect> effectsOf(const Board& board, std::optional<int> slot = std::nullopt);

/// How much choice a turn gives.
struct TurnBranching {
    int legal = 0;
    int merging = 0;
    int clearing = 0;
    int freeCells = 0;
};

TurnBranching turnBranchingOf(const Board& board);

}  // namespace sw::hex
