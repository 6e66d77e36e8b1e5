#include "base/palette.h"

#include <algorithm>

#include "base/limits.h"

namespace sw {

std::optional<ColorId> Palette::find(std::string_view name) const {
    const auto found = std::ranges::find(names_, name);
    if (found == names_.end()) return std::nullopt;
    return static_cast<ColorId>(found - names_.begin());
}

std::optional<ColorId> Palette::intern(std::string_view name) {
    if (const auto known = find(name)) return known;
    if (size() == kMaxColors) return std::nullopt;
    names_.emplace_back(name);
    return static_cast<ColorId>(size() - 1);
}

}  // namespace sw
