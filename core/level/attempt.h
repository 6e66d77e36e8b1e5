#pragma once

#include <optional>

#include "level/level.h"

namespace sw {

template <class Number>
struct Range {
    Number least{};
    Number most{};

    /// 0 inside.
    Number distanceTo(Number value) const {
        return value < least ? least - value : value > most ? value - most : 0;
    }
};

/// One try at a recipe.
struct Attempt {
    /// Holds its solution. Nothing after a miss.
    std::optional<Level> level;
    /// Of the level, or of what came closest, where they were measured.
    std::optional<int> moves;
    std::optional<double> winRate;
};

/// The built-in theme's first colors, then numbered ones.
Palette generatedPalette(int colors);

}  // namespace sw
