#pragma once

#include <memory>
#include <vector>

#include "base/lesson.h"
#include "games/sort/rules/board.h"
#include "games/sort/rules/level.h"
#include "motion/touch_input.h"

namespace sw::sort {

motion::Stage stageOf(const Board& board, Skin skin);

/// How many piles stand in each row, on the canvas and on a phone.
std::vector<int> shownRows(std::span<const Pile> piles);

std::optional<Skin> skinOfPreset(const Board& board);
/// One tap lifts a container's top, and the next says where it goes.
std::unique_ptr<motion::TouchInput> touchInputFor(const Board& board);

/// The level's rules in a player's words. The first says how to move.
Lessons lessonsOf(const Level& level);
inline std::optional<int> stacksLeftOn(const Board& /*board*/) {
    return std::nullopt;
}

}  // namespace sw::sort
