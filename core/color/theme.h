#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "color/feel.h"
#include "color/oklab.h"
#include "rules/palette.h"

namespace sw {

/// Tells pieces apart without their color.
enum class Symbol {
    Circle,
    Heart,
    Triangle,
    Star,
    Diamond,
    Square,
    Flower,
    Drop,
    Plus,
    Bar,
    Ring,
    Moon,
    Bolt,
    Cross,
    Hexagon,
    Chevron,
};
inline constexpr int kSymbolCount = 16;

struct Pigment {
    std::string name;
    Rgb color;
    Symbol symbol = Symbol::Circle;
};

/// Gives color names their look.
struct Theme {
    std::vector<Pigment> pigments;
    Feel feel;

    const Pigment* find(std::string_view name) const;
    /// One pigment for each color of the palette. A name that the theme lacks gets a stand-in, as
    /// far as can be from the palette's other pigments.
    std::vector<Pigment> pigmentsFor(const Palette& palette) const;
};

const Theme& defaultTheme();

}  // namespace sw
