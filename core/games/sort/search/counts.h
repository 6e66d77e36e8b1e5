#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/sort/rules/level.h"

namespace sw::sort {

struct ColorCount {
    ColorId color = kNoColor;
    int items = 0;
    /// The nearest count that can be won with; `items` itself when that will do.
    int needed = 0;
};

/// One entry for each color that has items, in palette order.
std::vector<ColorCount> countColors(const Level& level);

/// Why the level cannot be won, where that is plain without a search.
std::optional<std::string> whyCountsFail(const Level& level);

/// The items whose count does not fit.
Parts misfitsOf(const Level& level);

}  // namespace sw::sort
