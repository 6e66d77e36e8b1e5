#include <algorithm>

#include "motion/scene_builder.h"

namespace sw::motion {
namespace {

/// Points a shape's axis at the player.
Rotation toPlayer() {
    return Rotation::about({1, 0, 0}, radiansOf(90));
}

}  // namespace

void SceneBuilder::addMarks(const Clip& clip, float time, const Hand& hand) {
    const Stage& stage = clip.stage();
    const bool liesFlat = stage.piece == Piece::Tile;
    const Rotation facing = liesFlat ? toPlayer().inverse() : Rotation();
    // Badges of one place stand in a row.
    std::pair lastBadge(-1, 0);
    for (const Mark& mark : stage.marks) {
        if (!clip.shows(mark.place, time)) continue;
        const Stage::Pile& pile = stage.piles[mark.place];
        const Vec3 foot = pile.foot + Vec3{!liesFlat && mark.place == hand.shaken ? hand.shake : 0};
        const float top = static_cast<float>(pile.place.pieces.size()) * pile.step.y;
        const float openFor = clip.secondsSince(Cue::Kind::Open, mark.place, time);
        switch (mark.property->marker) {
            case Property::Marker::Planks:
                for (int layer = 0; openFor < 0 && layer < std::min(mark.value, 4); ++layer)
                    layers_[Wood].push_back(prop(foot + Vec3{0, 0.25F + 0.5F * static_cast<float>(layer), 0},
                                                 0.95F, 0.5F, Paint::Plank));
                break;
            case Property::Marker::Ice:
                if (openFor >= 0) break;
                layers_[Glass].push_back(
                    prop(foot + Vec3{0, top / 2 + 0.2F, 0}, 1.02F, top + 0.4F, Paint::Ice));
                layers_[Glass].back().opacity = 0.4F;
                break;
            case Property::Marker::Padlock:
                addPadlock(
                    foot + (liesFlat ? Vec3{0, top + 0.1F, 0}
                                     : pile.step * (static_cast<float>(pile.room) / 2) + Vec3{0, 0, 1.3F}),
                    facing, openFor);
                break;
            case Property::Marker::Badge:
                lastBadge = {mark.place, lastBadge.first == mark.place ? lastBadge.second + 1 : 0};
                addBadge(foot + Vec3{static_cast<float>(lastBadge.second)} +
                             (liesFlat ? Vec3{0, top + 0.1F, 0} : Vec3{0, -0.4F, 1.4F}),
                         facing, mark.property->glyph);
                break;
            case Property::Marker::None: break;
        }
    }
}

void SceneBuilder::addPadlock(Vec3 at, const Rotation& facing, float openFor) {
    const float gone = std::max(0.0F, openFor / kOpeningSeconds);
    if (gone > 0.99F) return;
    const float size = (1 + 2 * gone) * (1 - gone);
    const Rotation turn = facing * toPlayer();
    const Vec3 center = at + Vec3{0, 2.5F * gone, 0};
    layers_[Wood].push_back(prop(center, 0.24F * size, 0.44F * size, Paint::Eye, gone, turn));
    layers_[Wood].push_back(prop(center, 0.52F * size, 0.36F * size, Paint::Gold, gone, turn));
    layers_[Wood].push_back(prop(center, 0.8F * size, 0.2F * size, Paint::Iron, gone, turn));
}

void SceneBuilder::addBadge(Vec3 at, const Rotation& facing, std::span<const GlyphLine> glyph) {
    constexpr float kRadius = 0.7F;
    constexpr float kGlyphSize = 0.42F;
    constexpr float kLineRadius = 0.08F;
    layers_[Wood].push_back(prop(at, kRadius, 0.2F, Paint::Gold, 0, facing * toPlayer()));
    for (const GlyphLine& line : glyph) {
        const Vec3 along = Vec3{line.x2 - line.x1, line.y2 - line.y1} * kGlyphSize;
        const Vec3 middle = Vec3{line.x1, line.y1} * kGlyphSize + along * 0.5F + Vec3{0, 0, 0.12F};
        layers_[Wood].push_back(prop(at + facing * middle, kLineRadius,
                                     std::hypot(along.x, along.y) + kLineRadius, Paint::Eye, 0,
                                     facing * Rotation::about({0, 0, 1}, std::atan2(-along.x, along.y))));
    }
}

}  // namespace sw::motion
