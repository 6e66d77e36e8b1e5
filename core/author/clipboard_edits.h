#pragma once

#include "base/edit_error.h"
#include "base/part.h"
#include "level/clipboard.h"

namespace sw {

/// Nothing if none of the parts can be copied.
std::optional<ClipboardData> clip(const Level& level, const Parts& parts);

/// Cells go where they were, or start at the first that is selected. All else goes after the last selected
/// part, items on top of its container and the ones that follow. Returns the new parts. Throws EditError.
Parts paste(Level& level, const ClipboardData& clipboard, const Parts& selection);

}  // namespace sw
