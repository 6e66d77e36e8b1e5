#pragma once

#include "analysis/playtester.h"

namespace sw {

/// How often the player model makes each legal move on a board, in the order of `listMoves`. What is missing
/// from 1 is the share that gives up there.
std::vector<std::pair<Move, double>> moveSharesOn(const Board& board, Skills skills,
                                                  const Budget& budget = {});

}  // namespace sw
