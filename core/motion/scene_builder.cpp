#include "motion/scene_builder.h"

#include <QtMath>

namespace sw {
namespace {

using motion::Vec3;

constexpr float kTileRadius = 0.88F;
constexpr float kItemRadius = 0.84F;
constexpr float kHeldGlow = 0.2F;
constexpr float kHintGlow = 0.5F;

Instance prop(Vec3 center, float radius, float height, Paint paint, float glow = 0,
              const QQuaternion& turn = {}) {
    return {vectorOf(center), {radius, height, radius}, static_cast<int>(paint), turn, glow};
}

QQuaternion tilted(float degrees) {
    return QQuaternion::fromAxisAndAngle(0, 0, 1, degrees);
}

float glowOf(int pile, const Hand& hand) {
    return pile == hand.ghost || pile == hand.hintFrom || pile == hand.hintTo ? kHintGlow : 0;
}

}  // namespace

SceneBuilder::SceneBuilder(int tilePool, int particleBudget) : tiles_(tilePool), particles_(particleBudget) {
    layers_[Pieces].reserve(tilePool);
    layers_[Particles].reserve(particleBudget);
}

Shape SceneBuilder::shapeOf(int layer, const motion::Stage& stage) {
    const motion::Piece piece = stage.piece;
    if (layer == Particles) return Shape::Drop;
    if (piece == motion::Piece::Tile) return stage.tops == hex::Tops::Flat ? Shape::FlatPrism : Shape::Prism;
    if (layer == Pieces) return piece == motion::Piece::Ball ? Shape::Ball : Shape::Bird;
    if (layer == Wood) return Shape::Log;
    return piece == motion::Piece::Ball ? Shape::Tube : Shape::Ball;
}

void SceneBuilder::compose(const Board& before, const motion::Clip& clip, float time, const Hand& hand) {
    for (std::vector<Instance>& layer : layers_) layer.clear();
    clip.pose(time, tiles_);
    addPieces(clip.stage(), hand);
    if (before.as<hex::Board>()) {
        addHoneycomb(before.as<hex::Board>()->field(), clip, time, hand);
    } else {
        addContainers(*before.as<sort::Board>(), clip, time, hand);
    }
    for (const motion::Particle& particle : particles_.pose(clip, time)) {
        const int paint = particle.color == kNoColor ? particle.number % kMaxColors : particle.color;
        layers_[Particles].push_back({vectorOf(particle.at),
                                      QVector3D(1, 1, 1) * particle.radius,
                                      paint,
                                      {},
                                      0.12F * static_cast<float>(particle.number % 4)});
    }
}

void SceneBuilder::addPieces(const motion::Stage& stage, const Hand& hand) {
    const bool areTiles = stage.piece == motion::Piece::Tile;
    const QVector3D size = areTiles ? QVector3D(kTileRadius, stage.piles[0].step.y, kTileRadius)
                                    : QVector3D(1, 1, 1) * kItemRadius;
    for (const motion::TilePose& pose : tiles_.poses()) {
        if (!pose.isShown()) continue;
        Instance piece{vectorOf(pose.at), size * pose.scale,
                       pose.color == kNoColor ? static_cast<int>(Paint::FaceDown) : pose.color};
        if (!areTiles) {
            piece.turn = QQuaternion::fromAxisAndAngle(0, 1, 0, qRadiansToDegrees(pose.heading));
        } else if (pose.flip != 0) {
            piece.turn = QQuaternion::fromAxisAndAngle(std::cos(pose.heading), 0, -std::sin(pose.heading),
                                                       qRadiansToDegrees(pose.flip));
        }
        if (pose.pile >= 0 && pose.pile == hand.shaken) piece.center += QVector3D(hand.shake, 0, 0);
        if (pose.pile >= 0 && pose.pile == hand.held && pose.place >= hand.firstPlace) {
            if (hand.ghost >= 0) {
                layers_[Glass].push_back(
                    {vectorOf(stage.placeOf(hand.ghost, pose.place)), size, piece.paint, {}, 0, 0.3F});
            }
            piece.center += vectorOf(hand.offset);
            piece.glow = kHeldGlow;
        }
        layers_[Pieces].push_back(piece);
    }
}

void SceneBuilder::addPadlock(Vec3 at, const QQuaternion& turn, float openFor) {
    const float gone = std::max(0.0F, openFor / motion::kOpeningSeconds);
    if (gone > 0.99F) return;
    const float size = (1 + 2 * gone) * (1 - gone);
    const Vec3 center = at + Vec3{0, 2.5F * gone, 0};
    layers_[Wood].push_back(prop(center, 0.24F * size, 0.44F * size, Paint::Eye, gone, turn));
    layers_[Wood].push_back(prop(center, 0.52F * size, 0.36F * size, Paint::Gold, gone, turn));
    layers_[Wood].push_back(prop(center, 0.8F * size, 0.2F * size, Paint::Iron, gone, turn));
}

void SceneBuilder::addHoneycomb(const hex::Field& field, const motion::Clip& clip, float time,
                                const Hand& hand) {
    const motion::Stage& stage = clip.stage();
    for (int cell = 0; cell < field.layout().cellCount(); ++cell) {
        const float openFor = clip.secondsSince(motion::Cue::Kind::Open, cell, time);
        if (field.isOpen(cell) || (openFor >= 0 && field.layout().blockers[cell] != hex::Blocker::Lock))
            continue;
        const Vec3 foot = stage.piles[cell].foot;
        const float top = static_cast<float>(hex::heightOf(field.stack(cell))) * stage.piles[cell].step.y;
        if (field.layout().blockers[cell] == hex::Blocker::Wood) {
            for (int layer = 0; layer < std::min(field.strength(cell), 4); ++layer) {
                layers_[Wood].push_back(prop(foot + Vec3{0, 0.25F + 0.5F * static_cast<float>(layer), 0},
                                             0.95F, 0.5F, Paint::Plank));
            }
        } else if (field.layout().blockers[cell] == hex::Blocker::Ice) {
            layers_[Glass].push_back(prop(foot + Vec3{0, top / 2 + 0.2F, 0}, 1.02F, top + 0.4F, Paint::Ice));
            layers_[Glass].back().opacity = 0.4F;
        } else {
            addPadlock(foot + Vec3{0, top + 0.1F, 0}, {}, openFor);
        }
    }
    for (int pile = 0; pile < stage.size(); ++pile)
        layers_[Wood].push_back(
            prop(stage.piles[pile].foot + Vec3{0, -0.06F, 0}, 0.97F, 0.12F, Paint::Pad, glowOf(pile, hand)));
    for (const motion::Stage::Pile& pile : stage.piles)
        layers_[Wood].push_back(prop(pile.foot + Vec3{0, -0.38F, 0}, 1.24F, 0.66F, Paint::Slab));
}

void SceneBuilder::addContainers(const sort::Board& board, const motion::Clip& clip, float time,
                                 const Hand& hand) {
    const motion::Stage& stage = clip.stage();
    for (int index = 0; index < board.size(); ++index) {
        const sort::Pile& container = board.piles()[index];
        const bool leaves = board.rules().completed == sort::CompletedRule::Leaves;
        if (container.gone ||
            (leaves && clip.hasHappened(motion::Cue::Kind::Clear, index, time - clip.duration() / 10)))
            continue;
        motion::Stage::Pile pile = stage.piles[index];
        if (index == hand.shaken) pile.foot.x += hand.shake;
        const float glow = index == hand.held ? kHintGlow : glowOf(index, hand);
        if (stage.piece == motion::Piece::Ball) {
            addTube(pile, container.only == kNoColor ? static_cast<int>(Paint::Slab) : container.only, glow);
        } else {
            addBranch(pile, container.only == kNoColor ? static_cast<int>(Paint::Bark) : container.only,
                      glow);
        }
        if (container.lock > 0) {
            addPadlock(pile.foot + pile.step * (static_cast<float>(pile.room) / 2) + Vec3{0, 0, 1.3F},
                       QQuaternion::fromAxisAndAngle(1, 0, 0, 90),
                       clip.secondsSince(motion::Cue::Kind::Open, index, time));
        }
    }
}

void SceneBuilder::addTube(const motion::Stage::Pile& pile, int paint, float glow) {
    const float height = pile.step.y * static_cast<float>(pile.room) + 0.6F;
    layers_[Wood].push_back({vectorOf(pile.foot + Vec3{0, -0.3F, 0}), {1.2F, 0.4F, 1.2F}, paint, {}, glow});
    layers_[Glass].push_back(prop(pile.foot + Vec3{0, height / 2 - 0.12F, 0}, 0.98F, height,
                                  glow > 0 ? Paint::Gold : Paint::Glass));
    layers_[Glass].back().opacity = 0.05F + glow / 8;
}

void SceneBuilder::addBranch(const motion::Stage::Pile& pile, int paint, float glow) {
    constexpr float kTrunkRadius = 0.7F;
    const float inward = pile.step.x > 0 ? 1 : -1;
    const float length = std::abs(pile.step.x) * static_cast<float>(pile.room) + 1;
    const Vec3 root = pile.foot + Vec3{-inward * kTrunkRadius, -1.05F, 0};
    const Vec3 tip = root + Vec3{inward * length, 0, 0};
    layers_[Wood].push_back({vectorOf((root + tip) * 0.5F), {0.26F, length, 0.26F}, paint, tilted(90), glow});
    layers_[Wood].push_back(prop(root + Vec3{0, 0, -0.2F}, kTrunkRadius, 60, Paint::Bark, -0.12F));
    for (const float side : {-1.0F, 1.0F}) {
        layers_[Glass].push_back({vectorOf(tip + Vec3{inward * 0.3F, side * 0.26F, 0}),
                                  {0.5F, 0.22F, 0.1F},
                                  static_cast<int>(Paint::Leaf),
                                  tilted(inward * side * 35),
                                  glow / 2});
    }
}

}  // namespace sw
