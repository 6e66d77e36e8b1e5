#pragma once

#include "document/clipboard_edits.h"

namespace sw {

constexpr const char* filePrefixOf(const hex::Level& /*level*/) {
    return "hex";
}

/// A board that is turned or mirrored has the same form, but merges in another order.
constexpr bool formDecidesOptimum(const hex::Level& /*level*/) {
    return false;
}

/// False if none of the parts can be copied.
bool copyParts(const hex::Level& level, const Parts& parts, ClipboardData& clipboard);
Parts pasteInto(hex::Level& level, const ClipboardData& clipboard, const Parts& selection);

}  // namespace sw
