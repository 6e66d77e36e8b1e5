#include "author/clipboard_edits.h"

#include "author/part_edits.h"

namespace sw {

std::optional<ClipboardData> clip(const Level& level, const Parts& parts) {
    ClipboardData clipboard{.palette = infoOf(level).palette};
    const auto copy = [&](const auto& kind) { return copyParts(kind, existing(level, parts), clipboard); };
    return std::visit(copy, level) ? std::optional(std::move(clipboard)) : std::nullopt;
}

Parts paste(Level& level, const ClipboardData& clipboard, const Parts& selection) {
    return std::visit([&](auto& kind) { return pasteInto(kind, clipboard, selection); }, level);
}

}  // namespace sw
