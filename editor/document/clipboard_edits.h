#pragma once

#include "level/clipboard.h"
#include "base/part.h"

namespace sw {

/// Nothing if none of the parts can be copied.
std::optional<ClipboardData> clip(const Level& level, const Parts& parts);

/// Containers and queued stacks go after `at`, or last. Items go on top of its container, and the ones
/// that follow. Cells go where they were, or start at `at`. Returns the new parts. Throws EditError.
Parts paste(Level& level, const ClipboardData& clipboard, const std::optional<Part>& at);

}  // namespace sw
