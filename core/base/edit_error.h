#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "base/level_info.h"
#include "base/limits.h"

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

/// Adds the name to the level's palette if it is new. Throws EditError.
inline ColorId colorNamed(LevelInfo& info, std::string_view name) {
    requireRoom(info.palette.size() + !info.palette.find(name), kMaxColors, "A level", "colors");
    return *info.palette.intern(name);
}

}  // namespace sw
