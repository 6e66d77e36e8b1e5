#include "author/part_edits.h"

#include <algorithm>

#include "base/edit_error.h"

namespace sw {

Parts existing(const Level& level, Parts parts) {
    std::erase_if(parts, [&](const Part& part) { return !hasPart(level, part); });
    std::ranges::sort(parts);
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    return parts;
}

Parts everythingIn(const Level& level) {
    return std::visit([&](const auto& kind) { return allPartsOf(kind); }, level);
}

void paint(Level& level, const Parts& parts, std::string_view color) {
    const ColorId id = colorNamed(infoOf(level), color);
    for (const Part& part : parts) std::visit([&](auto& kind) { paintOne(kind, part, id); }, level);
}

void remove(Level& level, const Parts& parts) {
    std::visit([present = existing(level, parts)](auto& kind) { removeFrom(kind, present); }, level);
}

void removeTops(Level& level, const Parts& parts) {
    std::visit([present = existing(level, parts)](auto& kind) { removeTopsOf(kind, present); }, level);
}

Parts nudge(Level& level, const Parts& parts, Direction direction) {
    const Parts present = existing(level, parts);
    if (present.empty()) return parts;
    return std::visit([&](auto& kind) { return nudgeIn(kind, present, direction); }, level);
}

void recolor(Level& level, std::string_view from, std::string_view to) {
    Palette renamed;
    for (const std::string& name : infoOf(level).palette.names())
        renamed.intern(name == from ? to : name == to ? from : name);
    infoOf(level).palette = std::move(renamed);
}

std::optional<ClipboardData> clip(const Level& level, const Parts& parts) {
    ClipboardData clipboard{.palette = infoOf(level).palette};
    const auto copy = [&](const auto& kind) { return copyParts(kind, existing(level, parts), clipboard); };
    return std::visit(copy, level) ? std::optional(std::move(clipboard)) : std::nullopt;
}

Parts paste(Level& level, const ClipboardData& clipboard, const Parts& selection) {
    return std::visit([&](auto& kind) { return pasteInto(kind, clipboard, selection); }, level);
}

}  // namespace sw
