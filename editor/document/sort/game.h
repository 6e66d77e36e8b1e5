#pragma once

#include "document/clipboard_edits.h"

namespace sw {

constexpr const char* filePrefixOf(const sort::Level& /*level*/) {
    return "sort";
}

/// Whether a level with the same canonical form has the same shortest win.
constexpr bool formDecidesOptimum(const sort::Level& /*level*/) {
    return true;
}

/// False if none of the parts can be copied.
bool copyParts(const sort::Level& level, const Parts& parts, ClipboardData& clipboard);
Parts pasteInto(sort::Level& level, const ClipboardData& clipboard, const Parts& selection);

}  // namespace sw
