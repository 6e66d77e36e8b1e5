// A stack's top stays free: ice and grass stand around it, and signs at the foot of its near side.

#include "motion/mark_pen.h"

namespace sw::motion {
namespace {

constexpr int kMostBoardLayers = 4;
constexpr float kBoardLayerHeight = 0.36F;

float heightOfStack(const Stage::Pile& pile) {
    return static_cast<float>(pile.place.pieces.size()) * pile.step.y;
}

/// Toward the cell's corner with that number; the first faces the player, or lies just beside that.
Vec3 towardCorner(const Shot& shot, float corner) {
    const float angle = radiansOf(60 * corner + (shot.stage().hasFlatTops ? 30.0F : 0.0F));
    return {std::sin(angle), 0, std::cos(angle)};
}

/// Returns how high it is.
float addWood(const MarkPen& pen) {
    const Vec3 foot = pen.pile().foot;
    const int layers = pen.gone > 0 ? 0 : pen.isTheArtists() ? 1 : std::min(pen.value, kMostBoardLayers);
    const float jolt = 0.25F * std::sin(25 * pen.broken) * (1 - pen.broken);
    const float height = pen.isTheArtists() ? 0.8F : kBoardLayerHeight * static_cast<float>(layers);
    if (pen.shot.view.art.of(MarkKind::Wood) == OwnArt::Form::Image) {
        pen.shot.add(layerOf(MarkKind::Wood),
                     pen.shot.facingThePlayer(foot + Vec3{0, 0.3F, 0}, 0.95F * (1 - pen.gone), pen.paint, 1));
    } else {
        // Crosswise, as timber is stacked.
        for (int layer = 0; layer < layers; ++layer)
            pen.shot.add(
                layerOf(MarkKind::Wood),
                {foot + Vec3{0, kBoardLayerHeight * static_cast<float>(layer), 0}, Vec3{1, 1, 1} * 0.95F,
                 pen.paint, Rotation::about({0, 1, 0}, radiansOf(60 * static_cast<float>(layer)) + jolt)});
    }
    pen.addDebris(foot + Vec3{0, height, 0}, {0.16F, 0.95F, 0.09F}, Paint::Pine);
    return height;
}

/// Crystals at the corners, as high as the stack behind it and low in front, on a frozen floor.
void addIce(const MarkPen& pen) {
    const Vec3 foot = pen.pile().foot;
    const float height = heightOfStack(pen.pile());
    pen.addDebris(foot + Vec3{0, height, 0}, {0.2F, 0.5F, 0.14F}, Paint::Ice);
    if (pen.gone > 0 || pen.isTheArtists()) return;
    pen.shot.add(Props, prop(foot + Vec3{0, -0.02F, 0}, 1.06F, 0.16F, Paint::Ice));
    for (int index = 0; index < 12; ++index) {
        const bool isCorner = index % 2 == 0;
        const Vec3 outward = towardCorner(pen.shot, static_cast<float>(index) / 2);
        const bool isNear = outward.z > 0.7F || (!isCorner && outward.z > 0.1F);
        const float tall = isNear ? 0.3F : height + (isCorner ? 0.55F : 0.25F) - 0.3F * outward.z;
        const float radius = (isCorner ? 0.2F : 0.17F) + 0.025F * static_cast<float>(std::min(pen.value, 3));
        pen.shot.add(layerOf(MarkKind::Ice),
                     {foot + outward * (isCorner ? 0.93F : 0.86F) + Vec3{0, tall / 2, 0},
                      {radius, tall / 2, radius},
                      pen.paint,
                      Rotation::about({outward.z, 0, -outward.x}, 0.14F / (0.5F + tall)) *
                          Rotation::about({0, 1, 0}, static_cast<float>(index))});
    }
}

void addGrass(const MarkPen& pen) {
    constexpr Rotation kLyingFlat{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    const bool isImage = pen.shot.view.art.of(MarkKind::Grass) == OwnArt::Form::Image;
    const float left = 1 - eased(2 * pen.gone);
    const float tall = pen.value > 1 && !pen.isTheArtists() ? 1.3F : 1;
    if (left > 0)
        pen.shot.add(layerOf(MarkKind::Grass), {pen.pile().foot + Vec3{0, 0.02F, 0}, Vec3{1, tall, 1} * left,
                                                pen.paint, isImage ? kLyingFlat : Rotation()});
    pen.addDebris(pen.pile().foot, {0.12F, 0.55F, 0.04F}, Paint::Leaf);
}

/// Rays on the floor point at the cells that it will blow clear.
void addBlast(const MarkPen& pen) {
    const Vec3 foot = pen.pile().foot;
    for (int side = 0; side < 6 && pen.gone == 0 && !pen.isTheArtists(); ++side) {
        const Vec3 outward = towardCorner(pen.shot, static_cast<float>(side) + 0.5F);
        pen.shot.add(Props, {foot + outward * 0.62F + Vec3{0, 0.02F, 0},
                             {0.15F, 0.08F, 0.42F},
                             static_cast<int>(Paint::Beak),
                             Rotation::about({0, 1, 0}, std::atan2(outward.x, outward.z))});
    }
    if (pen.gone == 0) return;
    pen.shot.addFlash(foot, 2 + 2 * pen.gone, Glyph::Glow, static_cast<int>(Paint::Beak), 1 - pen.gone);
    pen.shot.addFlash(foot, 3.4F * std::sqrt(pen.gone), Glyph::Ring, static_cast<int>(Paint::Gold),
                      1 - pen.gone);
    pen.addDebris(foot, {0.14F, 0.5F, 0.14F}, Paint::Dynamite);
}

}  // namespace

void addCellMarks(const Shot& shot, std::size_t first, std::size_t last) {
    constexpr std::array<Vec3, 4> kAtTheFoot{
        {{0, 0.05F, 0.85F}, {0.72F, 0.05F, 0.55F}, {-0.72F, 0.05F, 0.55F}, {0.85F, 0.05F, -0.3F}}};
    std::size_t signs = 0;
    for (std::size_t index = first; index < last; ++index) {
        const MarkPen pen(shot, shot.stage().marks[index], shot.clip.markChanges()[index]);
        if (pen.mark.property->marker == Property::Marker::None) continue;
        const Vec3 foot = pen.pile().foot;
        const bool fillsItsCell =
            pen.is(MarkKind::Wood) ||
            (pen.mark.property->marker == Property::Marker::Padlock && pen.pile().place.pieces.empty());
        // One layer of grass needs no number.
        const bool isAtTheFoot = !fillsItsCell && (!pen.is(MarkKind::Grass) || pen.mark.value != 1);
        const Vec3 at = foot + (isAtTheFoot ? kAtTheFoot.at(signs++ % kAtTheFoot.size()) : Vec3{0, 0.1F, 0});
        if (pen.gone >= 1) continue;
        if (pen.is(MarkKind::Wood)) {
            shot.addNumber(pen.risen(foot + Vec3{0, addWood(pen), 0}), 0.55F * pen.size(), pen.value);
        } else if (pen.is(MarkKind::Grass)) {
            addGrass(pen);
            if (pen.value > 1) pen.addTag(at, 0.34F, Paint::Leaf, pen.value);
        } else {
            if (pen.is(MarkKind::Ice)) addIce(pen);
            if (pen.is(MarkKind::Blast)) addBlast(pen);
            const bool isLarge = pen.is(MarkKind::Lock) || pen.is(MarkKind::Blast);
            pen.addSign(at, fillsItsCell ? 0.85F : isLarge ? 0.56F : 0.42F);
        }
    }
}

}  // namespace sw::motion
