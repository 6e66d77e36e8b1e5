#pragma once

#include <memory>

#include "base/lesson.h"
#include "games/hex/rules/board.h"
#include "games/hex/rules/level.h"
#include "motion/touch_input.h"

namespace sw::hex {

motion::Stage stageOf(const Board& board, Skin skin);

inline std::optional<Skin> skinOfPreset(const Board& /*board*/) {
    return std::nullopt;
}
/// A stack is dragged from the tray to a cell.
std::unique_ptr<motion::TouchInput> touchInputFor(const Board& board);

/// The level's rules in a player's words. The first says how to move.
Lessons lessonsOf(const Level& level);
/// In the tray and the queue; nothing if a dealer follows the queue.
std::optional<int> stacksLeftOn(const Board& board);

}  // namespace sw::hex
