#include "motion/scene_builder.h"

#include "base/limits.h"
#include "motion/scene_marks.h"

namespace sw::motion {
namespace {

constexpr float kTileRadius = 0.88F;
constexpr float kItemRadius = 0.84F;
constexpr float kHeldGlow = 0.2F;
constexpr float kHintGlow = 0.5F;

Rotation tilted(float degrees) {
    return Rotation::about({0, 0, 1}, radiansOf(degrees));
}

float glowOf(int pile, const Hand& hand) {
    return pile == hand.ghost || pile == hand.hintFrom || pile == hand.hintTo ? kHintGlow : 0;
}

}  // namespace

SceneBuilder::SceneBuilder(int tilePool, int particleBudget) : tiles_(tilePool), particles_(particleBudget) {
    layers_[Pieces].reserve(tilePool);
    layers_[Particles].reserve(particleBudget);
}

Shape SceneBuilder::shapeOf(int layer, const Stage& stage) {
    const Piece piece = stage.piece;
    if (layer == Particles) return Shape::Drop;
    if (piece == Piece::Tile) return stage.hasFlatTops ? Shape::FlatPrism : Shape::Prism;
    if (layer == Pieces) return piece == Piece::Ball ? Shape::Ball : Shape::Bird;
    if (layer == Wood) return Shape::Log;
    return piece == Piece::Ball ? Shape::Tube : Shape::Ball;
}

void SceneBuilder::compose(const Clip& clip, float time, const Hand& hand) {
    for (std::vector<Instance>& layer : layers_) layer.clear();
    clip.pose(time, tiles_);
    addPieces(clip.stage(), hand);
    addMarks(clip, time, hand, layers_[Wood], layers_[Glass]);
    clip.stage().piece == Piece::Tile ? addHoneycomb(clip.stage(), hand) : addContainers(clip, time, hand);
    for (const Particle& particle : particles_.pose(clip, time)) {
        const int paint = particle.color == kNoColor ? particle.number % kMaxColors : particle.color;
        layers_[Particles].push_back({particle.at,
                                      Vec3{1, 1, 1} * particle.radius,
                                      paint,
                                      {},
                                      0.12F * static_cast<float>(particle.number % 4)});
    }
}

void SceneBuilder::addPieces(const Stage& stage, const Hand& hand) {
    const bool areTiles = stage.piece == Piece::Tile;
    const Vec3 size =
        areTiles ? Vec3{kTileRadius, stage.piles[0].step.y, kTileRadius} : Vec3{1, 1, 1} * kItemRadius;
    for (const TilePose& pose : tiles_.poses()) {
        if (!pose.isShown()) continue;
        Instance piece{pose.at, size * pose.scale,
                       pose.color == kNoColor ? static_cast<int>(Paint::FaceDown) : pose.color};
        if (!areTiles) {
            piece.turn = Rotation::about({0, 1, 0}, pose.heading);
        } else if (pose.flip != 0) {
            piece.turn = Rotation::about({std::cos(pose.heading), 0, -std::sin(pose.heading)}, pose.flip);
        }
        if (pose.pile >= 0 && pose.pile == hand.shaken) piece.center.x += hand.shake;
        if (pose.pile >= 0 && pose.pile == hand.held && pose.place >= hand.firstPlace) {
            if (hand.ghost >= 0) {
                layers_[Glass].push_back(
                    {stage.placeOf(hand.ghost, pose.place), size, piece.paint, {}, 0, 0.3F});
            }
            piece.center = piece.center + hand.offset;
            piece.glow = kHeldGlow;
        }
        layers_[Pieces].push_back(piece);
    }
}

void SceneBuilder::addHoneycomb(const Stage& stage, const Hand& hand) {
    for (int pile = 0; pile < stage.size(); ++pile)
        layers_[Wood].push_back(
            prop(stage.piles[pile].foot + Vec3{0, -0.06F, 0}, 0.97F, 0.12F, Paint::Pad, glowOf(pile, hand)));
    for (const Stage::Pile& pile : stage.piles)
        layers_[Wood].push_back(prop(pile.foot + Vec3{0, -0.38F, 0}, 1.24F, 0.66F, Paint::Slab));
}

void SceneBuilder::addContainers(const Clip& clip, float time, const Hand& hand) {
    const Stage& stage = clip.stage();
    for (int index = 0; index < stage.size(); ++index) {
        if (!clip.shows(index, time)) continue;
        const Stage::Pile& pile = stage.piles[index];
        const Vec3 foot = pile.foot + Vec3{index == hand.shaken ? hand.shake : 0};
        const float glow = index == hand.held ? kHintGlow : glowOf(index, hand);
        const bool isTube = stage.piece == Piece::Ball;
        const int paint = pile.place.only != kNoColor ? pile.place.only
                                                      : static_cast<int>(isTube ? Paint::Slab : Paint::Bark);
        isTube ? addTube(pile, foot, paint, glow) : addBranch(pile, foot, paint, glow);
        if (stage.corksCompletePiles) addCork(pile, index, foot);
    }
}

void SceneBuilder::addCork(const Stage::Pile& pile, int index, Vec3 foot) {
    std::optional<ColorId> color;
    int alike = 0;
    for (const TilePose& pose : tiles_.poses()) {
        if (pose.pile != index || !pose.isShown()) continue;
        if (!color) color = pose.color;
        alike += pose.color == color;
    }
    if (alike < pile.room || pile.place.state != Place::State::Open) return;
    const Vec3 mouth = foot + pile.step * (static_cast<float>(pile.room) + 0.25F);
    layers_[Wood].push_back(prop(mouth, 0.9F, 0.8F, Paint::Plank, 0, tilted(pile.step.x == 0 ? 0 : 90)));
}

void SceneBuilder::addTube(const Stage::Pile& pile, Vec3 foot, int paint, float glow) {
    const float height = pile.step.y * static_cast<float>(pile.room) + 0.6F;
    layers_[Wood].push_back({foot + Vec3{0, -0.3F, 0}, {1.2F, 0.4F, 1.2F}, paint, {}, glow});
    layers_[Glass].push_back(
        prop(foot + Vec3{0, height / 2 - 0.12F, 0}, 0.98F, height, glow > 0 ? Paint::Gold : Paint::Glass));
    layers_[Glass].back().opacity = 0.05F + glow / 8;
}

void SceneBuilder::addBranch(const Stage::Pile& pile, Vec3 foot, int paint, float glow) {
    constexpr float kTrunkRadius = 0.7F;
    const float inward = pile.step.x > 0 ? 1 : -1;
    const float length = std::abs(pile.step.x) * static_cast<float>(pile.room) + 1;
    const Vec3 root = foot + Vec3{-inward * kTrunkRadius, -1.05F, 0};
    const Vec3 tip = root + Vec3{inward * length, 0, 0};
    layers_[Wood].push_back({(root + tip) * 0.5F, {0.26F, length, 0.26F}, paint, tilted(90), glow});
    layers_[Wood].push_back(prop(root + Vec3{0, 0, -0.2F}, kTrunkRadius, 60, Paint::Bark, -0.12F));
    for (const float side : {-1.0F, 1.0F}) {
        layers_[Glass].push_back({tip + Vec3{inward * 0.3F, side * 0.26F, 0},
                                  {0.5F, 0.22F, 0.1F},
                                  static_cast<int>(Paint::Leaf),
                                  tilted(inward * side * 35),
                                  glow / 2});
    }
}

}  // namespace sw::motion
