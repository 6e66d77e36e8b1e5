#include "theme/theme.h"

#include <algorithm>
#include <array>
#include <span>

#include "theme/asset_slots.h"

namespace sw {
namespace {

Rgb farthestFrom(const std::vector<Oklab>& taken) {
    constexpr std::array<std::uint8_t, 5> kLevels{48, 96, 144, 192, 240};
    constexpr double kDarkest = 0.45;
    Rgb farthest;
    double widestGap = -1;
    for (int index = 0; index < 125; ++index) {
        const Rgb candidate{kLevels[index / 25], kLevels[index / 5 % 5], kLevels[index % 5]};
        const Oklab lab = toOklab(candidate);
        double gap = 1;
        for (const Oklab other : taken) gap = std::min(gap, distance(lab, other));
        if (lab.lightness < kDarkest || gap <= widestGap) continue;
        widestGap = gap;
        farthest = candidate;
    }
    return farthest;
}

bool showsAnything(const Asset::Contents& image, Box box) {
    if (box.x + box.width > image.width || box.y + box.height > image.height) return false;
    for (int y = box.y; y < box.y + box.height; ++y) {
        const auto row = std::span(image.pixels).subspan(y * image.width + box.x, box.width);
        if (std::ranges::any_of(row, [](std::uint32_t pixel) { return pixel >> 24 != 0; })) return true;
    }
    return false;
}

}  // namespace

Rgb ThemeColor::highlightColor() const {
    const Oklch own = toOklch(color);
    return highlight ? *highlight : gamutMapped({0.97, own.chroma / 6, own.hue});
}

const ThemeColor* Theme::find(std::string_view color) const {
    const auto found = std::ranges::find(colors, color, &ThemeColor::name);
    return found == colors.end() ? nullptr : &*found;
}

ThemeColor& Theme::addThemeColor(std::string color, Rgb value) {
    return colors.emplace_back(
        ThemeColor{std::move(color), value, static_cast<Symbol>(colors.size() % kSymbolCount)});
}

bool Theme::hasSameNamesAs(const Theme& other) const {
    return std::ranges::equal(colors, other.colors, {}, &ThemeColor::name, &ThemeColor::name);
}

void Theme::bindSprites() {
    for (ThemeColor& entry : colors) {
        const auto found = sprites.find(entry.spriteLabel());
        const bool isThere =
            atlas.contents && found != sprites.end() && showsAnything(*atlas.contents, found->second);
        entry.sprite = isThere ? Sprite{atlas.contents, found->second} : Sprite();
    }
}

std::vector<std::string> Theme::faults() const {
    std::vector<std::string> sentences;
    for (const AssetSlot& slot : assetSlotsOf(*this)) {
        if (!slot.in(*this).error.empty()) sentences.push_back(slot.in(*this).error);
    }
    for (const ThemeColor& entry : colors) {
        if (!atlas.contents || entry.sprite.atlas) continue;
        const std::string& label = entry.spriteLabel();
        sentences.push_back(sprites.contains(label)
                                ? "The sprite \"" + label + "\" is blank, or lies outside the atlas."
                                : "The atlas has no sprite \"" + label + "\".");
    }
    return sentences;
}

std::vector<std::string> Theme::omissions() const {
    std::vector<std::string> sentences;
    for (const AssetSlot& slot : assetSlotsOf(*this)) {
        const auto& contents = slot.in(*this).contents;
        if (!contents) continue;
        for (const std::string& sentence : contents->model.omissions) {
            if (std::ranges::count(sentences, sentence) == 0) sentences.push_back(sentence);
        }
    }
    return sentences;
}

std::vector<ThemeColor> Theme::colorsFor(const Palette& palette) const {
    std::vector<ThemeColor> chosen(palette.size());
    std::vector<Oklab> taken;
    std::array<int, kSymbolCount> symbolUses{};
    const auto choose = [&](int color, const ThemeColor& entry) {
        chosen[color] = entry;
        taken.push_back(toOklab(entry.color));
        ++symbolUses[static_cast<int>(entry.symbol)];
    };
    // By name, so that moving pieces about never changes a stand-in.
    std::map<std::string, int> lacking;
    for (int color = 0; color < palette.size(); ++color) {
        if (const ThemeColor* entry = find(palette.names()[color])) {
            choose(color, *entry);
        } else {
            lacking[palette.names()[color]] = color;
        }
    }
    for (const auto& [lacked, color] : lacking) {
        const auto symbol = static_cast<Symbol>(std::ranges::min_element(symbolUses) - symbolUses.begin());
        choose(color, {lacked, farthestFrom(taken), symbol});
    }
    return chosen;
}

const Theme& defaultTheme() {
    static const Theme theme{{
                                 {"blue", Rgb::of(0x2f7cf6), Symbol::Circle},
                                 {"red", Rgb::of(0xdc2b4c), Symbol::Heart},
                                 {"green", Rgb::of(0x1fb57a), Symbol::Triangle},
                                 {"amber", Rgb::of(0xf9b923), Symbol::Star},
                                 {"violet", Rgb::of(0x7f3bc8), Symbol::Diamond},
                                 {"orange", Rgb::of(0xf67a24), Symbol::Square},
                                 {"pink", Rgb::of(0xf18ac1), Symbol::Flower},
                                 {"cyan", Rgb::of(0x3fd4f2), Symbol::Drop},
                                 {"lime", Rgb::of(0x88e07b), Symbol::Plus},
                                 {"brown", Rgb::of(0x9d5700), Symbol::Bar},
                                 {"gray", Rgb::of(0x948a9b), Symbol::Ring},
                                 {"navy", Rgb::of(0x27378d), Symbol::Moon},
                                 {"yellow", Rgb::of(0xffec76), Symbol::Bolt},
                                 {"teal", Rgb::of(0x0e7d81), Symbol::Cross},
                                 {"white", Rgb::of(0xdffbff), Symbol::Hexagon},
                                 {"plum", Rgb::of(0x981466), Symbol::Chevron},
                             },
                             {},
                             "Honey"};
    return theme;
}

}  // namespace sw
