#pragma once

#include <optional>

#include "rules/sort/board.h"

namespace sw::sort {

/// The hint that many games ship: the first legal move onto a non-empty container, else the first
/// legal move. It often leads in circles.
std::optional<Move> classicHint(const Board& board);

}  // namespace sw::sort
