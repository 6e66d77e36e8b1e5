#pragma once

#include <string>

#include "level/level.h"

namespace sw {

/// Each of `allProperties` has a tool as well, numbered on from the last of these.
enum class Tool { Select, Paint, Erase, Cell, FirstMechanic };

Tool toolFor(std::string_view key);
/// Null for a tool that is no mechanic's.
const Property* propertyOf(Tool tool);
bool usesColor(Tool tool);
bool suits(Tool tool, const Level& level);

/// One touch of a tool, or the touches of one stroke.
class Brush {
public:
    /// A stroke that starts on a part which has the tool's mark takes marks away.
    Brush(Tool tool, std::string color, const Level& level, const Part& first);

    /// Throws EditError.
    void apply(Level& level, const Part& part) const;

private:
    template <class Kind>
    void mark(Kind& level, const Part& part) const;

    Tool tool_;
    std::string color_;
    bool takesAway_ = false;
};

}  // namespace sw
