#include "motion/shot.h"

#include <charconv>

namespace sw::motion {

void Shot::addShadow(Vec3 at, Vec3 reach, float opacity) const {
    constexpr Rotation kLevel{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    if (view.hasEffects)
        add(Cards, {at + Vec3{0, 0.015F, 0},
                    {reach.x, reach.z, 1},
                    static_cast<int>(Paint::Black),
                    kLevel,
                    0,
                    opacity,
                    Glyph::Glow});
}

void Shot::addDropShadow(Vec3 at, Vec3 reach, float opacity) const {
    if (view.hasEffects)
        add(Cards,
            {at, {reach.x, reach.y, 1}, static_cast<int>(Paint::Black), {}, 0, opacity, Glyph::SoftBox});
}

Instance& Shot::addSign(Vec3 at, float radius, Glyph glyph, int paint) const {
    // Along the line of sight, so that it stays where it is on the screen.
    const Vec3 sight = view.eye - at;
    const float pull =
        std::min(0.5F, (stage().piece == Piece::Tile ? 3.0F : 1.5F) / std::hypot(sight.x, sight.y, sight.z));
    add(Cards, {at + sight * pull, Vec3{1, 1, 1} * (radius * (1 - pull)), paint, view.facing, 0, 1, glyph});
    return layers[Cards].back();
}

void Shot::addNumber(Vec3 at, float height, int number, Paint ink) const {
    std::array<char, 12> digits{};
    const auto count = static_cast<int>(
        std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr - digits.data());
    const float radius = height * std::min(0.8F, 1.6F / static_cast<float>(count));
    for (int place = 0; place < count; ++place)
        addSign(at + view.facing.x * centered(place, count, 1.05F * radius), radius,
                Glyph{static_cast<int>(Glyph::Zero) + digits.at(place) - '0'}, static_cast<int>(ink));
}

void Shot::addFlash(Vec3 at, float radius, Glyph glyph, int paint, float strength) const {
    if (!view.hasEffects || strength <= 0) return;
    Instance& flash = addSign(at, radius, glyph, paint);
    flash.glow = 0.55F;
    flash.opacity = strength;
}

float Shot::glowOf(int pile) const {
    const bool isHeld = pile == hand.held && stage().piece != Piece::Tile;
    const bool isMarked = pile == hand.hintFrom || pile == hand.hintTo || hand.targets[pile];
    return isHeld || pile == hand.ghost || isMarked ? 0.5F : 0;
}

}  // namespace sw::motion
