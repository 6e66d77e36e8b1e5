#include "motion/mark_pen.h"

#include "motion/scene_builder.h"

namespace sw::motion {
namespace {

/// In the order of `kKeyNames`.
constexpr std::array<Paint, kKeyNames.size()> kKeyPaints{Paint::Gold, Paint::Steel, Paint::Beak, Paint::Leaf};

Paint usualPaintOf(const MarkPen& pen) {
    if (pen.is(MarkKind::Wood)) return Paint::Pine;
    if (pen.is(MarkKind::Ice)) return Paint::Ice;
    if (pen.is(MarkKind::Grass)) return Paint::Leaf;
    if (pen.is(MarkKind::Blast)) return Paint::Dynamite;
    if (pen.is(MarkKind::Plaster)) return Paint::Brick;
    return pen.is(MarkKind::Bomb) ? Paint::FaceDown : kKeyPaints.at(lookOfKey(pen.mark.name));
}

}  // namespace

MarkPen::MarkPen(const Shot& frame, const Mark& drawn, const MarkChange& change)
    : shot(frame), mark(drawn), kind(markKindOf(drawn.property->key)), value(drawn.value) {
    if (shot.time >= change.time && change.value != mark.value) {
        broken = std::clamp((shot.time - change.time) / kOpeningSeconds, 0.001F, 1.0F);
        // The clip may end a rounding error short.
        if (broken > 0.99F) broken = 1;
        gone = change.value ? 0 : broken;
        value = change.value.value_or(mark.value);
    }
    paint = mark.property->type == Property::Type::Color ? colorOfValue(value)
                                                         : static_cast<int>(usualPaintOf(*this));
}

void MarkPen::addSign(Vec3 at, float radius) const {
    constexpr int kFewMoves = 3;
    at = risen(at);
    radius *= size();
    const Piece piece = shot.stage().piece;
    Instance face = shot.facingThePlayer(at, radius, paint, piece == Piece::Tile ? 2.0F : 0.55F);
    // Signs are painted on, and objects stand a little askew, so that they show their depth.
    const Shape shape = kind ? SceneBuilder::shapeOf(layerOf(*kind), piece) : Shape::Card;
    if (isTheArtists()) {
        shot.add(layerOf(*kind), face);
    } else if (is(MarkKind::Ice) || is(MarkKind::Ad) || is(MarkKind::Lock)) {
        shot.addSign(at, radius,
                     is(MarkKind::Ice)  ? Glyph::Frost
                     : is(MarkKind::Ad) ? Glyph::Ad
                                        : Glyph::Padlock);
    } else if (shape != Shape::Card) {
        face.turn = face.turn * Rotation::about({0, 1, 0}, (is(MarkKind::Key) ? 0.35F : -0.2F) + 7 * gone);
        shot.add(layerOf(*kind), face);
    } else {
        addBadge(face);
    }
    if (is(MarkKind::Key)) shot.addFlash(at, 3 * radius, Glyph::Sparkle, paint, 4 * gone * (1 - gone));
    const Vec3 lower = at - shot.view.facing.y * (0.25F * radius);
    if (is(MarkKind::Plaster)) {
        addTag(at - Vec3{0, 2.5F * gone, 0}, 0.66F * radius, Paint::White, value + 1);
    } else if (is(MarkKind::Bomb)) {
        shot.addNumber(lower, 0.72F * radius, value, value <= kFewMoves ? Paint::Beak : Paint::White);
    } else if (mark.property->type == Property::Type::Count) {
        shot.addNumber(is(MarkKind::Lock) ? lower : at, (is(MarkKind::Lock) ? 0.58F : 0.8F) * radius, value);
    }
}

void MarkPen::addTag(Vec3 at, float radius, Paint disc, int number) const {
    shot.addSign(risen(at), 1.1F * radius * size(), Glyph::Disc, static_cast<int>(disc));
    shot.addNumber(risen(at), 0.95F * radius * size(), number);
}

void MarkPen::addBadge(const Instance& face) const {
    const float radius = face.size.x;
    shot.add(Props, {face.center,
                     {radius, 0.2F * radius, radius},
                     paint,
                     face.turn * Rotation::about({1, 0, 0}, radiansOf(90)),
                     gone});
    const float scale = 0.6F * radius;
    for (const GlyphLine& line : mark.property->glyph) {
        const Vec3 along = Vec3{line.x2 - line.x1, line.y2 - line.y1} * scale;
        const Vec3 middle = Vec3{line.x1, line.y1, 0.25F} * scale + along * 0.5F;
        shot.add(Props, prop(face.center + face.turn * middle, 0.16F * scale,
                             std::hypot(along.x, along.y) + 0.24F * scale, Paint::Eye, 0,
                             face.turn * Rotation::about({0, 0, 1}, std::atan2(-along.x, along.y))));
    }
}

void MarkPen::addDebris(Vec3 at, Vec3 shard, Paint stuff) const {
    constexpr int kShards = 10;
    for (int index = 0; index < kShards && broken > 0 && broken < 1; ++index) {
        const float angle = 2.4F * static_cast<float>(index + mark.place);
        const Vec3 outward{std::cos(angle), 0, std::sin(angle)};
        const float speed = 1 + 0.3F * static_cast<float>(index % 3);
        shot.add(Props, {at + outward * (0.4F + 1.3F * speed * broken) +
                             Vec3{0, 6 * speed * broken * (1 - broken), 0},
                         shard * std::min(1.0F, 3 * (1 - broken)), static_cast<int>(stuff),
                         Rotation::about({outward.z, 0, -outward.x}, angle + 7 * broken),
                         0.1F * static_cast<float>(index % 3 - 1)});
    }
}

void addMarks(const Shot& shot) {
    const Marks& marks = shot.stage().marks;
    const bool areCells = shot.stage().piece == Piece::Tile;
    for (std::size_t first = 0, last = 0; first < marks.size(); first = last) {
        while (last < marks.size() && marks[last].place == marks[first].place) ++last;
        if (shot.clip.shows(marks[first].place, shot.time))
            (areCells ? addCellMarks : addContainerMarks)(shot, first, last);
    }
    if (!areCells) addContainerNumbers(shot);
}

}  // namespace sw::motion
