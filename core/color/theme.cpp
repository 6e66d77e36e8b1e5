#include "color/theme.h"

#include <algorithm>
#include <array>
#include <map>

namespace sw {
namespace {

constexpr Rgb rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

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

}  // namespace

const Pigment* Theme::find(std::string_view name) const {
    const auto found = std::ranges::find(pigments, name, &Pigment::name);
    return found == pigments.end() ? nullptr : &*found;
}

std::vector<Pigment> Theme::pigmentsFor(const Palette& palette) const {
    std::vector<Pigment> chosen(palette.size());
    std::vector<Oklab> taken;
    std::array<int, kSymbolCount> symbolUses{};
    const auto choose = [&](int color, const Pigment& pigment) {
        chosen[color] = pigment;
        taken.push_back(toOklab(pigment.color));
        ++symbolUses[static_cast<int>(pigment.symbol)];
    };
    // By name, so that moving pieces about never changes a stand-in.
    std::map<std::string, int> lacking;
    for (int color = 0; color < palette.size(); ++color) {
        if (const Pigment* pigment = find(palette.names()[color])) {
            choose(color, *pigment);
        } else {
            lacking[palette.names()[color]] = color;
        }
    }
    for (const auto& [name, color] : lacking) {
        const auto symbol = static_cast<Symbol>(std::ranges::min_element(symbolUses) - symbolUses.begin());
        choose(color, {name, farthestFrom(taken), symbol});
    }
    return chosen;
}

const Theme& defaultTheme() {
    static const Theme theme{{
        {"blue", rgb(0x3579f6), Symbol::Circle},
        {"red", rgb(0xe5364f), Symbol::Heart},
        {"green", rgb(0x1ea95c), Symbol::Triangle},
        {"amber", rgb(0xf9b923), Symbol::Star},
        {"violet", rgb(0x9a4fe0), Symbol::Diamond},
        {"orange", rgb(0xf67a24), Symbol::Square},
        {"pink", rgb(0xf98cc4), Symbol::Flower},
        {"cyan", rgb(0x45d3ea), Symbol::Drop},
        {"lime", rgb(0xa4e244), Symbol::Plus},
        {"brown", rgb(0x8f5430), Symbol::Bar},
        {"gray", rgb(0x979ca8), Symbol::Ring},
        {"navy", rgb(0x33449e), Symbol::Moon},
        {"yellow", rgb(0xfdf381), Symbol::Bolt},
        {"teal", rgb(0x0b7c80), Symbol::Cross},
        {"white", rgb(0xeef0fa), Symbol::Hexagon},
        {"plum", rgb(0x9c2470), Symbol::Chevron},
    }};
    return theme;
}

}  // namespace sw
