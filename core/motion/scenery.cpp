#include "motion/shot.h"

namespace sw::motion {
namespace {

/// How far a shelf lies under the lowest piece.
constexpr float kBase = 0.4F;

void addHoneycomb(const Shot& shot) {
    for (int pile = 0; pile < shot.stage().size(); ++pile) {
        const Vec3 foot = shot.stage().piles[pile].foot;
        shot.add(Holders, prop(foot + Vec3{0, -0.06F, 0}, 0.96F, 0.12F, Paint::Pad, shot.glowOf(pile)));
        shot.add(Ground, prop(foot + Vec3{0, -0.38F, 0}, 1.24F, 0.66F, Paint::Slab));
        shot.addShadow(foot + Vec3{0.12F, -0.75F, 0.3F}, {1.85F, 0, 1.85F}, Paint::BackgroundShade, 0.7F);
    }
    for (const TilePose& pose : shot.poses) {
        // Every third tile of a stack lengthens its shadow.
        const bool isCarried = pose.pile >= 0 && pose.pile == shot.hand.held;
        if (!pose.isShown() || pose.leaving > 0 || isCarried || pose.place % 3 != 0) continue;
        const float height = std::min(pose.at.y, 3.0F);
        shot.addShadow({pose.at.x + 0.14F + 0.2F * height, 0, pose.at.z + 0.1F + 0.08F * height},
                       Vec3{1.3F, 0, 1.3F} * pose.scale, Paint::CellShade, 0.6F / (1 + 1.5F * height));
    }
}

void addShelves(const Shot& shot) {
    const std::vector<Stage::Pile>& piles = shot.stage().piles;
    for (std::size_t first = 0, last = 0; first < piles.size(); first = ++last) {
        while (last + 1 < piles.size() && piles[last + 1].foot.y == piles[first].foot.y) ++last;
        const Vec3 middle = between(piles[first].foot, piles[last].foot, 0.5F) + Vec3{0, -kBase - 0.3F, 0};
        const float reach = piles[last].foot.x - middle.x + 1.5F;
        if (shot.view.art.shelf == OwnArt::Form::Image) {
            // Upright behind the containers, which stand on its upper part.
            const float half = std::clamp(reach * shot.view.art.shelfShape, 0.5F, 1.3F);
            shot.add(
                Ground,
                {middle + Vec3{0, 0.65F - half, -1.3F}, {reach, half, 1}, static_cast<int>(Paint::Slab)});
            continue;
        }
        shot.add(Ground, {middle, {reach, 0.6F, 1.8F}, static_cast<int>(Paint::Slab)});
        shot.addDropShadow(middle + Vec3{0.1F, -1.2F, -1.8F}, {reach * 1.25F, 1.7F, 0}, 0.55F);
    }
}

/// Once the last piece of a complete container has landed.
void addCork(const Shot& shot, int index) {
    const Stage::Pile& pile = shot.stage().piles[index];
    std::optional<ColorId> color;
    int alike = 0;
    for (const TilePose& pose : shot.poses) {
        if (pose.pile != index || !pose.isShown()) continue;
        if (!color) color = pose.color;
        alike += pose.color == color;
    }
    if (alike < pile.room || pile.place.state != Place::State::Open) return;
    const Vec3 mouth = shot.footOf(index) + pile.step * (static_cast<float>(pile.room) + 0.25F);
    shot.add(Props, prop(mouth, 0.9F, 0.8F, Paint::Plank, 0, tilted(pile.step.x == 0 ? 0 : 90)));
}

/// A tube, a bottle or a bolt.
void addUpright(const Shot& shot, int index) {
    const Stage::Pile& pile = shot.stage().piles[index];
    const Piece piece = shot.stage().piece;
    const Vec3 foot = shot.footOf(index);
    const float glow = shot.glowOf(index);
    const bool isReserved = pile.place.only != kNoColor && !shot.view.art.has(MarkKind::Reserved);
    if (!isAway(shot, index) && shot.view.art.shelf != OwnArt::Form::Image)
        shot.addShadow(foot + Vec3{0.25F, -kBase, 0.1F}, {1.8F, 0, 1.8F}, Paint::ShelfShade, 0.8F);
    if (piece != Piece::Liquid || isReserved) {
        const int own = static_cast<int>(piece == Piece::Nut ? Paint::Iron : Paint::Bark);
        shot.add(
            Props,
            {foot + Vec3{0, -0.22F, 0}, {1.24F, 0.36F, 1.24F}, isReserved ? pile.place.only : own, {}, glow});
    }
    if (piece == Piece::Liquid) return addBottle(shot, index);
    const float height = pile.step.y * static_cast<float>(pile.room) + 0.6F;
    const Vec3 middle = foot + Vec3{0, height / 2 - 0.12F, 0};
    Instance holder = piece == Piece::Nut
                          ? prop(middle, 0.5F, height, Paint::Steel, glow)
                          : prop(middle, 0.98F, height, glow > 0 ? Paint::Gold : Paint::Glass);
    // Glass that is lit up is gold only at its edges, or it would tint the pieces.
    holder.opacity = glow > 0 ? 0 : 0.07F;
    shot.add(Holders, holder);
}

}  // namespace

void addScenery(const Shot& shot) {
    const Stage& stage = shot.stage();
    if (stage.piece == Piece::Tile) return addHoneycomb(shot);
    if (stage.piece != Piece::Bird) addShelves(shot);
    for (int index = 0; index < stage.size(); ++index) {
        if (!shot.clip.shows(index, shot.time)) continue;
        const ColorId only = shot.view.art.has(MarkKind::Reserved) ? kNoColor : stage.piles[index].place.only;
        stage.piece == Piece::Bird
            ? addBranch(shot, index, only != kNoColor ? only : static_cast<int>(Paint::Bark))
            : addUpright(shot, index);
        if (stage.corksCompletePiles && stage.piece != Piece::Liquid) addCork(shot, index);
    }
}

}  // namespace sw::motion
