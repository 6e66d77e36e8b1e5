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
        shot.addShadow(foot + Vec3{0.25F, -0.75F, 0.5F}, {2.3F, 0, 2.3F}, 0.5F);
    }
    for (const TilePose& pose : shot.poses) {
        // Every third tile of a stack lengthens its shadow.
        const bool isCarried = pose.pile >= 0 && pose.pile == shot.hand.held;
        if (!pose.isShown() || pose.leaving > 0 || isCarried || pose.place % 3 != 0) continue;
        const float height = std::min(pose.at.y, 3.0F);
        shot.addShadow({pose.at.x + 0.14F + 0.2F * height, 0, pose.at.z + 0.1F + 0.08F * height},
                       Vec3{1.45F, 0, 1.45F} * pose.scale, 0.6F / (1 + 1.5F * height));
    }
}

void addShelves(const Shot& shot) {
    const std::vector<Stage::Pile>& piles = shot.stage().piles;
    for (std::size_t first = 0, last = 0; first < piles.size(); first = ++last) {
        while (last + 1 < piles.size() && piles[last + 1].foot.y == piles[first].foot.y) ++last;
        const Vec3 middle = between(piles[first].foot, piles[last].foot, 0.5F) + Vec3{0, -kBase - 0.3F, 0};
        const float reach = piles[last].foot.x - middle.x + 1.5F;
        shot.add(Ground, {middle, {reach, 0.6F, 1.8F}, static_cast<int>(Paint::Slab)});
        shot.addDropShadow(middle + Vec3{0.1F, -1.2F, -1.8F}, {reach * 1.25F, 1.7F, 0}, 0.4F);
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

void addBranch(const Shot& shot, int index, int paint) {
    constexpr float kTrunkRadius = 0.7F;
    const Stage::Pile& pile = shot.stage().piles[index];
    const float inward = pile.step.x > 0 ? 1 : -1;
    const float length = std::abs(pile.step.x) * static_cast<float>(pile.room) + 1;
    const Vec3 root = shot.footOf(index) + Vec3{-inward * kTrunkRadius, -1.05F, 0};
    const Vec3 tip = root + Vec3{inward * length, 0, 0};
    shot.add(Holders,
             {between(root, tip, 0.5F), {0.26F, length, 0.26F}, paint, tilted(90), shot.glowOf(index)});
    if (index < 2) shot.add(Ground, prop(root + Vec3{0, 0, -0.2F}, kTrunkRadius, 400, Paint::Bark, -0.12F));
    shot.addDropShadow(between(root, tip, 0.5F) + Vec3{0, -0.5F, -1.2F}, {0.62F * length, 0.7F, 0}, 0.25F);
    for (const float side : {-1.0F, 0.1F, 1.0F}) {
        shot.add(Glass, {tip + Vec3{inward * (0.5F - 0.25F * std::abs(side)), side * 0.3F, 0},
                         {0.5F, 0.22F, 0.1F},
                         static_cast<int>(Paint::Leaf),
                         tilted(inward * side * 45),
                         shot.glowOf(index) / 2});
    }
}

/// A tube, a bottle or a bolt.
void addUpright(const Shot& shot, int index) {
    const Stage::Pile& pile = shot.stage().piles[index];
    const Piece piece = shot.stage().piece;
    const Vec3 foot = shot.footOf(index);
    const float glow = shot.glowOf(index);
    const bool isReserved = pile.place.only != kNoColor;
    if (!isAway(shot, index)) shot.addShadow(foot + Vec3{0.25F, -kBase, 0.1F}, {1.9F, 0, 1.9F}, 0.65F);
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
    holder.opacity = 0.07F + glow / 8;
    shot.add(Holders, holder);
}

}  // namespace

void addScenery(const Shot& shot) {
    const Stage& stage = shot.stage();
    if (stage.piece == Piece::Tile) return addHoneycomb(shot);
    if (stage.piece != Piece::Bird) addShelves(shot);
    for (int index = 0; index < stage.size(); ++index) {
        if (!shot.clip.shows(index, shot.time)) continue;
        const ColorId only = stage.piles[index].place.only;
        stage.piece == Piece::Bird
            ? addBranch(shot, index, only != kNoColor ? only : static_cast<int>(Paint::Bark))
            : addUpright(shot, index);
        if (stage.corksCompletePiles && stage.piece != Piece::Liquid) addCork(shot, index);
    }
}

}  // namespace sw::motion
