#pragma once

#include <memory>

#include "motion/clip.h"
#include "motion/touch_input.h"
#include "play/play_step.h"

namespace sw {

/// Without a step, the board at rest. A booster's clip shows the board that it leaves.
motion::Clip clipOf(const Board& before, const std::optional<PlayStep>& step = std::nullopt,
                    const Feel& feel = {});
/// At that time of the clip. It needs 0 where the stage shows the goal in parts.
Progress progressIn(const motion::Clip& clip, float time);

/// That of the familiar game whose rules it has, if it does.
std::optional<Skin> suggestedSkin(const Board& board);

std::unique_ptr<motion::TouchInput> newTouchInput(const Board& board);

}  // namespace sw
