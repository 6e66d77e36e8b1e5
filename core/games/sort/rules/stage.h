#pragma once

#include <memory>

#include "games/sort/rules/board.h"
#include "motion/touch_input.h"

namespace sw::sort {

motion::Stage stageOf(const Board& board, Skin skin);

/// How many piles stand in each row, on the canvas and on a phone.
std::vector<int> shownRows(std::span<const Pile> piles);

std::optional<Skin> skinOfPreset(const Board& board);
/// One tap lifts a container's top, and the next says where it goes.
std::unique_ptr<motion::TouchInput> touchInputFor(const Board& board);

}  // namespace sw::sort
