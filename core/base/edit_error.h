#pragma once

#include <cctype>
#include <stdexcept>
#include <string>
#include <utility>

#include "base/level_info.h"
#include "base/limits.h"
#include "base/property.h"

namespace sw {

/// An edit that cannot be made. `what()` is a sentence for the user.
class EditError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws EditError if `count` is past the limit, which `holder` has on `things`.
inline void requireRoom(std::size_t count, int limit, const std::string& holder, const std::string& things) {
    if (std::cmp_greater(count, limit))
        throw EditError(holder + " holds at most " + std::to_string(limit) + " " + things + ".");
}

/// `setValue`, unless that container or cell cannot have the mechanic. Throws EditError.
template <class Mechanic, class Holder>
void setChecked(Holder& holder, const Mechanic& mechanic, int value) {
    // One with a field of its own makes room for itself.
    std::string conflict = value != 0 && !mechanic.set && mechanic.conflictWith
                               ? mechanic.conflictWith(holder, mechanic.property)
                               : "";
    if (conflict.empty()) return setValue(holder, mechanic, value);
    conflict.front() = static_cast<char>(std::toupper(conflict.front()));
    throw EditError(conflict + ".");
}

/// Adds the name to the level's palette if it is new. Throws EditError.
inline ColorId colorNamed(LevelInfo& info, std::string_view name) {
    requireRoom(info.palette.size() + !info.palette.find(name), kMaxColors, "A level", "colors");
    return *info.palette.intern(name);
}

/// Turns another palette's colors into the level's.
struct ColorTranslation {
    LevelInfo& info;
    const Palette& palette;

    ColorId operator()(ColorId color) const {
        return color == kNoColor ? color : colorNamed(info, palette.name(color));
    }
    Stack operator()(Stack stack) const {
        for (ColorId& color : stack) color = (*this)(color);
        return stack;
    }
};

}  // namespace sw
