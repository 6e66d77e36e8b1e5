#pragma once

#include <memory>

#include "level/board.h"
#include "motion/clip.h"
#include "motion/touch_input.h"

namespace sw {

/// Without a move, the board at rest.
motion::Clip clipOf(const Board& before, const std::optional<Move>& move = std::nullopt,
                    const Feel& feel = {});
/// At that time of a clip that starts from `before`. It needs 0 where the stage shows the goal in parts.
Progress progressIn(const motion::Clip& clip, float time, const Board& before);

/// That of the familiar game whose rules it has, if it does.
std::optional<Skin> suggestedSkin(const Board& board);

std::unique_ptr<motion::TouchInput> newTouchInput(const Board& board);

}  // namespace sw
