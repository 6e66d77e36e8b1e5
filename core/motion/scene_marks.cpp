#include <cmath>

#include "motion/shot.h"

namespace sw::motion {
namespace {

using Marker = Property::Marker;

/// In the order of `kKeyNames`.
constexpr std::array<Paint, kKeyNames.size()> kKeyPaints{Paint::Gold, Paint::White, Paint::Beak, Paint::Leaf};

/// Points a shape's axis at the player.
Rotation toPlayer() {
    return Rotation::about({1, 0, 0}, radiansOf(90));
}

class MarkBuilder {
public:
    explicit MarkBuilder(const Shot& shot)
        : shot_(shot),
          stage_(shot.stage()),
          liesFlat_(stage_.piece == Piece::Tile),
          facing_(liesFlat_ ? toPlayer().inverse() : Rotation()),
          solid_(shot.layers[Props]),
          glass_(shot.layers[Glass]) {}

    /// `gone` runs from 0 to 1 as the mark springs off.
    void add(const Mark& mark, int value, float gone, float shake) {
        if (std::exchange(place_, mark.place) != mark.place) badges_ = locks_ = 0;
        gone_ = gone;
        size_ = (1 + 2 * gone) * (1 - gone);
        foot_ = pile().foot + Vec3{shake};
        const Property& property = *mark.property;
        const int paint = property.type == Property::Type::Color
                              ? colorOfValue(value)
                              : static_cast<int>(kKeyPaints.at(lookOfKey(mark.name)));
        switch (property.marker) {
            case Marker::Planks:
                for (int layer = 0; gone == 0 && layer < std::min(value, kMostPlanks); ++layer)
                    solid_.push_back(prop(foot_ + Vec3{0, 0.25F + 0.5F * static_cast<float>(layer), 0}, 0.95F,
                                          0.5F, Paint::Plank));
                shot_.addNumber(risen(foot_ + Vec3{0, height(), 0}), 0.62F * size_, value);
                break;
            case Marker::Ice:
                if (gone > 0) break;
                glass_.push_back(
                    prop(foot_ + Vec3{0, height() / 2 + 0.2F, 0}, 1.02F, height() + 0.4F, Paint::Ice));
                solid_.push_back(
                    prop(foot_ + Vec3{0, 0.03F + height() / 4, 0}, 1.04F, 0.06F + height() / 2, Paint::Ice));
                // Clear on top, so that the color under it can be told.
                glass_.back().opacity = 0.02F;
                addCounted(foot_ + Vec3{0, 0.3F, 0.85F}, 0.55F, Glyph::Frost, value);
                break;
            case Marker::Grass: addGrass(value); break;
            case Marker::Padlock:
                if (!liesFlat_) addVeil(static_cast<int>(Paint::Iron), 0.2F);
                if (property.type == Property::Type::Flag) {
                    shot_.addSign(risen(nextLockPlace()), 0.75F * size_, Glyph::Ad);
                } else {
                    addCounted(nextLockPlace(), 0.95F, Glyph::Padlock, value);
                }
                break;
            case Marker::Curtain:
                addVeil(paint, 0.28F);
                addBadge(nextLockPlace(), 0.85F, paint, property.glyph);
                break;
            case Marker::Plaster:
                if (locks_ == 0) addVeil(static_cast<int>(Paint::White), 0.25F);
                addNumber(nextLockPlace(), 0.75F, Paint::White, value + 1, Paint::White);
                break;
            case Marker::Keyhole:
                addVeil(static_cast<int>(Paint::Iron), 0.35F);
                addBadge(nextLockPlace(), 0.85F, paint, property.glyph);
                break;
            case Marker::Bomb: addBomb(onItem(mark, -1), value); break;
            case Marker::Badge:
                addBadge(mark.item >= 0 ? onItem(mark, 1) : nextBadgePlace(),
                         liesFlat_        ? 0.45F
                         : mark.item >= 0 ? 0.58F
                                          : 0.7F,
                         paint, property.glyph);
                break;
            case Marker::None: break;
        }
    }

private:
    static constexpr int kMostPlanks = 4;

    const Stage::Pile& pile() const { return stage_.piles[place_]; }

    float height() const {
        const Place& place = pile().place;
        return place.state == Place::State::Wood
                   ? 0.5F * static_cast<float>(std::min(place.strength, kMostPlanks))
                   : static_cast<float>(place.pieces.size()) * pile().step.y;
    }

    Vec3 risen(Vec3 at) const { return at + Vec3{0, 2.5F * gone_, 0}; }

    /// From the middle of the container, toward its ends in turn.
    Vec3 nextLockPlace() {
        if (liesFlat_) return foot_ + Vec3{0, height() + 0.1F, 0};
        ++locks_;
        const int steps = locks_ / 2 * (locks_ % 2 == 0 ? -1 : 1);
        return foot_ + pile().step * (static_cast<float>(pile().room) / 2 + static_cast<float>(steps)) +
               Vec3{0, 0, 1.3F};
    }

    /// On a cell, they ride on the near rim of its stack.
    Vec3 nextBadgePlace() {
        const auto before = static_cast<float>(badges_++);
        if (!liesFlat_) return foot_ + Vec3{before, -0.4F, 1.4F};
        return foot_ + Vec3{0.46F - 0.92F * before, height() + 0.45F, 0.62F};
    }

    Vec3 onItem(const Mark& mark, float side) const {
        return stage_.placeOf(place_, mark.item) + (foot_ - pile().foot) + Vec3{0.55F * side, -0.15F, 1.15F};
    }

    /// Covers the whole container.
    void addVeil(int paint, float opacity) {
        const float length =
            std::hypot(pile().step.x, pile().step.y) * (static_cast<float>(pile().room) + 0.3F);
        const Vec3 center = foot_ + pile().step * (static_cast<float>(pile().room) / 2);
        const bool isTube = stage_.piece != Piece::Bird;
        glass_.push_back({risen(center),
                          isTube ? Vec3{1.24F, length, 1.24F} : Vec3{length * 0.56F, 1.35F, 1.15F},
                          paint,
                          {},
                          0,
                          opacity * (1 - gone_)});
    }

    void addGrass(int layers) {
        solid_.push_back(
            prop(foot_ + Vec3{0, -0.02F, 0}, 1.0F * (1 - gone_), 0.14F, Paint::Leaf, layers > 1 ? -0.3F : 0));
        addNumber(nextBadgePlace(), 0.45F, Paint::Leaf, layers, Paint::White);
    }

    void addCounted(Vec3 at, float radius, Glyph glyph, int count) {
        shot_.addSign(risen(at), radius * size_, glyph);
        shot_.addNumber(
            risen(at) - shot_.view.facing.y * (glyph == Glyph::Padlock ? 0.3F * radius * size_ : 0),
            (glyph == Glyph::Padlock ? 0.55F : 0.8F) * radius * size_, count);
    }

    void addBomb(Vec3 at, int movesLeft) {
        constexpr int kFewMoves = 3;
        addNumber(at, 0.62F, Paint::Eye, movesLeft, movesLeft <= kFewMoves ? Paint::Beak : Paint::White);
        addLine(at, {-0.55F, 0.75F, -0.85F, 1.3F}, 0.62F, Paint::Iron);
        addDisc(at + Vec3{-0.56F, 0.86F, 0.1F} * size_, 0.17F, static_cast<int>(Paint::Beak));
    }

    void addDisc(Vec3 at, float radius, int paint) {
        solid_.push_back({risen(at), Vec3{radius, 0.2F, radius} * size_, paint, facing_ * toPlayer(), gone_});
    }

    void addLine(Vec3 at, GlyphLine line, float scale, Paint ink) {
        const float thickness = 0.16F * scale * size_;
        const Vec3 along = Vec3{line.x2 - line.x1, line.y2 - line.y1} * (scale * size_);
        const Vec3 middle = Vec3{line.x1, line.y1} * (scale * size_) + along * 0.5F + Vec3{0, 0, 0.12F};
        solid_.push_back(prop(risen(at) + facing_ * middle, thickness,
                              std::hypot(along.x, along.y) + 1.5F * thickness, ink, 0,
                              facing_ * Rotation::about({0, 0, 1}, std::atan2(-along.x, along.y))));
    }

    void addBadge(Vec3 at, float radius, int paint, std::span<const GlyphLine> glyph) {
        addDisc(at, radius, paint);
        for (const GlyphLine& line : glyph) addLine(at, line, 0.6F * radius, Paint::Eye);
    }

    void addNumber(Vec3 at, float radius, Paint paint, int number, Paint ink) {
        shot_.addSign(risen(at), 1.1F * radius * size_, Glyph::Disc, static_cast<int>(paint));
        shot_.addNumber(risen(at), 0.95F * radius * size_, number, ink);
    }

    const Shot& shot_;
    const Stage& stage_;
    bool liesFlat_;
    /// Turns what stands upright toward the player.
    Rotation facing_;
    std::vector<Instance>& solid_;
    std::vector<Instance>& glass_;
    int place_ = -1;
    /// How many of each the place has so far.
    int badges_ = 0;
    int locks_ = 0;
    Vec3 foot_;
    float gone_ = 0;
    float size_ = 1;
};

}  // namespace

void addMarks(const Shot& shot) {
    const auto& [clip, time, hand, view, poses, layers] = shot;
    const Stage& stage = clip.stage();
    MarkBuilder builder(shot);
    for (std::size_t index = 0; index < stage.marks.size(); ++index) {
        const Mark& mark = stage.marks[index];
        const MarkChange& change = clip.markChanges()[index];
        const bool hasChanged = time >= change.time;
        const float gone =
            hasChanged && !change.value ? std::max(0.001F, (time - change.time) / kOpeningSeconds) : 0;
        if (gone > 0.99F || !clip.shows(mark.place, time)) continue;
        builder.add(mark, hasChanged ? change.value.value_or(mark.value) : mark.value, gone,
                    stage.piece != Piece::Tile && mark.place == hand.shaken ? hand.shake : 0);
    }
}

}  // namespace sw::motion
