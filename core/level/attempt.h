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

/// A game's recipes form a ladder, on which each rung gives harder levels than the last.
inline constexpr int kRungs = 16;

/// What a level from the ladder must be made of. A 0 leaves that open.
struct Ingredients {
    int capacity = 0;
    int leastColors = 0;
    int mostColors = 0;
    Features mechanics;

    int colorsNear(int usual) const {
        return std::max({2, leastColors, mostColors > 0 ? std::min(usual, mostColors) : usual});
    }
};

}  // namespace sw
