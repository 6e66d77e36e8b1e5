#pragma once

#include <string>

#include "base/part.h"

namespace sw {

enum class Tool { Select, Paint, Erase, Lock, Hide, Reserve, Cell, Wood, Ice, Ad };

bool suits(Tool tool, const Level& level);

/// One touch of a tool, or the touches of one stroke.
class Brush {
public:
    /// A stroke that starts on a part which has the tool's mark takes marks away.
    Brush(Tool tool, std::string color, const Level& level, const Part& first);

    /// Throws EditError.
    void apply(Level& level, const Part& part) const;

private:
    void mark(sort::Level& level, const Part& part) const;
    void mark(hex::Level& level, const Part& part) const;

    Tool tool_;
    std::string color_;
    bool takesAway_ = false;
};

}  // namespace sw
