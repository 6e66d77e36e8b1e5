#include "motion/scene_builder.h"

namespace sw::motion {
namespace {

constexpr float kHeldGlow = 0.2F;

Vec3 sizeOfAPiece(const Stage& stage) {
    const float thickness = stage.piles[0].step.y;
    if (stage.piece == Piece::Tile) return {0.88F, thickness, 0.88F};
    return stage.piece == Piece::Nut ? Vec3{1.2F, 0.96F * thickness, 1.2F} : Vec3{1, 1, 1} * 0.84F;
}

/// It swells where it lay, and then shrinks along an arc.
void sendToTheGoal(Instance& tile, float share, Vec3 size, const View& view) {
    const float way = eased(1.3F * share - 0.3F);
    tile.center = between(tile.center, view.goal, way * way) +
                  view.facing.x * (std::copysign(3.0F, tile.center.x) * way * (1 - way));
    tile.size = size * ((1 + std::min(0.2F, share)) * (1 - 0.75F * way * way));
    tile.turn = Rotation::about({0, 1, 0}, 3 * way);
    tile.glow = 0.6F * std::max(0.0F, 1 - 4 * share);
}

void addPieces(const Shot& shot) {
    const Stage& stage = shot.stage();
    const Hand& hand = shot.hand;
    const Vec3 size = sizeOfAPiece(stage);
    for (const TilePose& pose : shot.poses) {
        if (!pose.isShown()) continue;
        Instance piece{pose.at, size * pose.scale, paintOf(pose.color)};
        const bool isHeld = pose.pile >= 0 && pose.pile == hand.held && pose.place >= hand.firstPlace;
        if (stage.piece != Piece::Tile) {
            piece.turn = Rotation::about(
                {0, 1, 0}, pose.heading + (isHeld && stage.piece == Piece::Nut ? 2 * hand.offset.y : 0));
        } else if (pose.leaving > 0) {
            sendToTheGoal(piece, pose.leaving, size, shot.view);
        } else if (pose.flip != 0) {
            piece.turn = Rotation::about({std::cos(pose.heading), 0, -std::sin(pose.heading)}, pose.flip);
        }
        if (pose.pile >= 0 && pose.pile == hand.shaken) piece.center.x += hand.shake;
        if (isHeld) {
            if (hand.ghost >= 0)
                shot.add(Glass, {stage.placeOf(hand.ghost, pose.place), size, piece.paint, {}, 0, 0.3F});
            piece.center = piece.center + hand.offset;
            piece.glow = kHeldGlow;
        }
        if (stage.piece == Piece::Bird) poseBird(shot, pose, isHeld, piece);
        shot.add(shot.view.art.hasModelFor(pose.color) ? Layer{kFirstOwnPiece + pose.color} : Pieces, piece);
        const bool isNut = stage.piece == Piece::Nut;
        const Vec3 face = piece.center + Vec3{0, 0, isNut ? 1.0F : 0.3F};
        const float radius = (isNut ? 0.42F : 0.62F) * pose.scale;
        if (pose.color == kNoColor) {
            shot.addQuestion(face, radius);
        } else if (isNut && shot.view.showsMarks) {
            shot.addSign(face, radius, Glyph{pose.color});
        }
    }
}

/// A dot over each, since a stack hides the glow of its cell.
void addTargets(const Shot& shot) {
    for (int pile = 0; pile < shot.stage().size(); ++pile) {
        if (!shot.hand.targets[pile]) continue;
        const Stage::Pile& own = shot.stage().piles[pile];
        const Vec3 top = shot.stage().placeOf(
            pile, shot.stage().piece == Piece::Tile ? static_cast<int>(own.place.pieces.size()) : own.room);
        shot.addSign(top, 0.52F, Glyph::Disc, static_cast<int>(Paint::Black));
        shot.addSign(top, 0.4F, Glyph::Disc,
                     static_cast<int>(pile == shot.hand.hintFrom ? Paint::Gold : Paint::White));
    }
}

void addCombo(const Shot& shot, Vec3 at, int steps, float age) {
    const float size =
        (0.75F + 0.06F * static_cast<float>(std::min(steps, 8))) * eased(8 * age) * eased(6 * (1 - age));
    const Vec3 across = shot.view.facing.x * size;
    const Vec3 up = shot.view.facing.y;
    // Drawn in from the edge of the board, and in front of the tallest stack.
    const Vec3 middle = between(Vec3{at.x * 0.5F, at.y, at.z} + up * (1.6F + age), shot.view.eye, 0.1F);
    for (int cell = 0; cell < 3; ++cell)
        shot.addSign(middle + across * centered(cell, 3, 1.3F) + up * (1.05F * size), 0.65F * size,
                     Glyph{static_cast<int>(Glyph::Combo) + cell});
    shot.addSign(middle - across * (steps < 10 ? 0.55F : 1.1F), 0.9F * size, Glyph::Times,
                 static_cast<int>(Paint::Gold));
    shot.addNumber(middle + across * 0.45F, 1.3F * size, steps, Paint::Gold);
}

void addClears(const Shot& shot) {
    // Clears overlap in time, and only the newest has a label.
    const Cue* newest = nullptr;
    for (const Cue& cue : shot.clip.cues()) {
        const float age = (shot.time - cue.time) / lifeOfBurst(Cue::Kind::Clear);
        if (cue.kind != Cue::Kind::Clear || age <= 0 || age >= 0.999F) continue;
        const float size = 2 + 0.35F * static_cast<float>(std::min(cue.chain, 8));
        const float fading = std::max(0.0F, 1 - 1.6F * age);
        shot.addFlash(cue.at, size * (1 + age), Glyph::Glow, paintOf(cue.color), fading * fading);
        shot.addFlash(cue.at, size * 1.4F * std::sqrt(age), Glyph::Ring, paintOf(cue.color), fading);
        if (!newest || cue.time > newest->time || cue.chain > newest->chain) newest = &cue;
    }
    if (newest && newest->chain > 0 && shot.stage().piece == Piece::Tile)
        addCombo(shot, newest->at, newest->chain + 1,
                 (shot.time - newest->time) / lifeOfBurst(Cue::Kind::Clear));
}

/// A card for a mark that is made of signs and props, until the artist's image takes its layer.
Shape shapeOfMark(MarkKind kind) {
    switch (kind) {
        case MarkKind::Curtain: return Shape::Valance;
        case MarkKind::Plaster: return Shape::Bricks;
        case MarkKind::Keyhole: return Shape::Padlock;
        case MarkKind::Key: return Shape::Key;
        case MarkKind::Bomb: return Shape::Bomb;
        case MarkKind::Wood: return Shape::Boards;
        case MarkKind::Ice: return Shape::Crystal;
        case MarkKind::Grass: return Shape::Turf;
        case MarkKind::Blast: return Shape::Dynamite;
        default: return Shape::Card;
    }
}

}  // namespace

SceneBuilder::SceneBuilder(int tilePool, int particleBudget) : tiles_(tilePool), particles_(particleBudget) {
    for (std::vector<Instance>& layer : layers_) layer.reserve(std::max(tilePool, particleBudget));
}

Shape SceneBuilder::shapeOf(int layer, Piece piece) {
    if (layer >= kFirstOwnPiece) return shapeOf(Pieces, piece);
    if (layer >= FirstMark) return shapeOfMark(MarkKind{layer - FirstMark});
    if (layer > Cards) return layer == Ovals ? Shape::Oval : Shape::Stream;
    using enum Shape;
    constexpr std::array<std::array<Shape, Cards + 1>, 5> kByPiece{{
        {Tile, Cell, Prism, Prism, Drop, Prism, Card},
        {Ball, Tube, Shelf, Log, Drop, Tube, Card},
        {Bird, Branch, Log, Log, Drop, Tube, Card},
        {Liquid, Bottle, Shelf, Log, Drop, Tube, Card},
        {Nut, Bolt, Shelf, Log, Drop, Tube, Card},
    }};
    return kByPiece.at(static_cast<std::size_t>(piece)).at(layer);
}

void SceneBuilder::compose(const Clip& clip, float time, const Hand& hand, const View& view) {
    for (std::vector<Instance>& layer : layers_) layer.clear();
    clip.pose(time, tiles_);
    const Shot shot{clip, time, hand, view, tiles_.poses(), layers_};
    // Cards are drawn in this order: shadows, signs, flashes.
    addScenery(shot);
    if (clip.stage().piece != Piece::Liquid) addPieces(shot);
    addMarks(shot);
    addTargets(shot);
    addClears(shot);
    for (const Particle& particle : particles_.pose(clip, time)) {
        const int paint = particle.color == kNoColor ? particle.number % kMaxColors : particle.color;
        // Confetti is flat, and tumbles.
        const Vec3 form = particle.color == kNoColor ? Vec3{1.7F, 0.25F, 1} : Vec3{1, 1, 1};
        shot.add(Particles, {particle.at, form * particle.radius, paint,
                             Rotation::about({0.6F, 0, 0.8F}, 9 * time + static_cast<float>(particle.number)),
                             0.12F * static_cast<float>(particle.number % 4)});
    }
}

}  // namespace sw::motion
