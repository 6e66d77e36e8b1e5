#pragma once

#include <memory>

#include "games/hex/rules/board.h"
#include "motion/touch_input.h"

namespace sw::hex {

motion::Stage stageOf(const Board& board, Skin skin);

inline std::optional<Skin> skinOfPreset(const Board& /*board*/) {
    return std::nullopt;
}
/// A stack is dragged from the tray to a cell.
std::unique_ptr<motion::TouchInput> touchInputFor(const Board& board);

}  // namespace sw::hex
