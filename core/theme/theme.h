#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/extra_keys.h"
#include "base/palette.h"
#include "theme/asset.h"
#include "theme/feel.h"
#include "theme/mark_kinds.h"
#include "theme/oklab.h"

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

inline constexpr std::array<std::string_view, kSymbolCount> kSymbolNames{
    "circle", "heart", "triangle", "star", "diamond", "square", "flower",  "drop",
    "plus",   "bar",   "ring",     "moon", "bolt",    "cross",  "hexagon", "chevron"};

inline constexpr int kMaxThemeColors = 256;
inline constexpr int kMaxImageSide = 4096;

struct ThemeColor {
    std::string name;
    Rgb color;
    Symbol symbol = Symbol::Circle;
    /// Of its bevel; without one, a pale tint of the color.
    std::optional<Rgb> highlight;
    /// Of its sprite in the atlas; without one, its name.
    std::string label;
    /// Fixes and imports leave it as it is.
    bool isLocked = false;
    ExtraKeys extra;
    /// Drawn in place of the symbol.
    Sprite sprite;
    /// Comes before the theme's piece model.
    Asset model;

    Rgb highlightColor() const;
    const std::string& spriteLabel() const { return label.empty() ? name : label; }
};

/// The colors around the pieces.
struct Scene {
    Rgb frame = Rgb::of(0xe8b263);
    Rgb cell = Rgb::of(0x57320f);
    Rgb top = Rgb::of(0x784416);
    Rgb bottom = Rgb::of(0x33190d);
    Rgb text = Rgb::of(0xfff8e8);
    Rgb panel = Rgb::of(0x3a1f0c);
    Rgb accent = Rgb::of(0xf0ad2e);
    /// Without a color of their own, these two suit the others.
    std::optional<Rgb> glass;
    /// The floor of a cell, inside its rim.
    std::optional<Rgb> empty;
};

/// The Oklab distances under which a pair of colors is reported.
struct Checks {
    double error = 0.04;
    /// Warnings: with a deficiency or in glare, and with normal vision.
    double impaired = 0.07;
    double normal = 0.10;
    bool judgesGray = false;

    friend bool operator==(const Checks&, const Checks&) = default;
};

/// Gives color names their look.
struct Theme {
    std::vector<ThemeColor> colors;
    Feel feel;
    std::string name;
    Scene scene;
    std::string fontFamily = "Inter";
    /// Comes before the family.
    Asset font;
    Asset matcap;
    Asset atlas;
    Asset background;
    Asset pieceModel;
    Asset containerModel;
    Asset cellModel;
    Asset shelf;
    /// Behind the HUD's figures.
    Asset panel;
    /// By `MarkKind`.
    std::array<Asset, kMarkKinds.size()> marks;
    /// By label.
    std::map<std::string, Box> sprites;
    Checks checks;
    /// By the key of the object that has them; "" for the file's own.
    std::map<std::string, ExtraKeys> extra;

    const ThemeColor* find(std::string_view color) const;
    /// It gets the next symbol in turn.
    ThemeColor& addThemeColor(std::string color, Rgb value);
    bool hasSameNamesAs(const Theme& other) const;

    /// One color for each color of the palette. A name that the theme lacks gets a stand-in, as
    /// far as can be from the palette's other colors.
    [[nodiscard]] std::vector<ThemeColor> colorsFor(const Palette& palette) const;

    /// Call when the atlas or a label has changed.
    void bindSprites();
    /// Sentences on assets that cannot be read, and on sprites that the atlas lacks.
    std::vector<std::string> faults() const;
    /// Sentences on what its models have and the picture lacks.
    std::vector<std::string> omissions() const;
};

const Theme& defaultTheme();

}  // namespace sw
