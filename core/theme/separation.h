#pragma once

#include <functional>

#include "theme/audit.h"

namespace sw {

/// Whether people would still call it by the same name: its hue has turned by 20 degrees at most and it keeps
/// half its chroma, or it was a gray and stays one.
bool isRecognizable(Rgb shifted, Rgb original);

/// Shifts the unlocked colors, as little as a seeded search can, until no pair is graded `grade` or worse.
/// Where that cannot be had with recognizable colors, it comes as close as it can. Once `isOver` holds,
/// it returns the best so far.
Theme separated(
    Theme theme, Grade grade, bool hasBoard = true,
    const std::function<bool()>& isOver = [] { return false; }, const Meetings& meetings = {});

}  // namespace sw
