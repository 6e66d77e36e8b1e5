#include "motion/shot.h"

#include <charconv>

namespace sw::motion {

void Shot::addShadow(Vec3 at, Vec3 reach, Paint shade, float opacity) const {
    constexpr Rotation kLevel{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    if (view.hasEffects)
        add(Cards, {at + Vec3{0, 0.015F, 0},
                    {reach.x, reach.z, 1},
                    static_cast<int>(shade),
                    kLevel,
                    0,
                    opacity,
                    Glyph::Glow});
}

void Shot::addDropShadow(Vec3 at, Vec3 reach, float opacity) const {
    if (view.hasEffects)
        add(Cards, {at,
                    {reach.x, reach.y, 1},
                    static_cast<int>(Paint::BackgroundShade),
                    {},
                    0,
                    opacity,
                    Glyph::SoftBox});
}

Instance Shot::facingThePlayer(Vec3 at, float radius, int paint, float lead) const {
    const Vec3 sight = view.eye - at;
    const float pull = std::min(0.5F, lead / std::hypot(sight.x, sight.y, sight.z));
    return {at + sight * pull, Vec3{1, 1, 1} * (radius * (1 - pull)), paint, view.facing};
}

Instance& Shot::addSign(Vec3 at, float radius, Glyph glyph, int paint) const {
    add(Cards, facingThePlayer(at, radius, paint, stage().piece == Piece::Tile ? 3.0F : 1.5F));
    layers[Cards].back().glyph = glyph;
    return layers[Cards].back();
}

void Shot::addQuestion(Vec3 at, float radius) const {
    if (!view.art.has(MarkKind::FaceDown)) return void(addSign(at, radius, Glyph::Question));
    add(layerOf(MarkKind::FaceDown), facingThePlayer(at, radius, static_cast<int>(Paint::White), 1.3F));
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
