#include "motion/shot.h"

namespace sw::motion {
namespace {

/// From -1 to 1, the same for the same number.
float whimOf(int number) {
    return std::sin(12.9898F * static_cast<float>(number) + 1);
}

/// It grows from `root` along the z of `turn`. All three are in the body's own measures.
void addFeather(const Shot& shot, const Instance& body, Vec3 root, const Rotation& turn, Vec3 size,
                float shade) {
    const float scale = body.size.x;
    shot.add(Ovals, {body.center + body.turn * (root + turn.z * size.z) * scale, size * scale, body.paint,
                     body.turn * turn, body.glow + shade});
}

/// Back from the way that the bird faces, raised and fanned out by so many degrees.
Rotation sweptBack(float raised, float fanned) {
    return Rotation::about({0, 1, 0}, radiansOf(180 + fanned)) *
           Rotation::about({1, 0, 0}, radiansOf(-raised));
}

/// Each color has a crest and a tail of its own.
void addPlumage(const Shot& shot, const Instance& body, int breed, float spread) {
    const int crest = breed % 4;
    for (int feather = 0; feather < crest; ++feather)
        addFeather(shot, body, {0, 1.15F, 0.25F}, sweptBack(82 + centered(feather, crest, 34), 0),
                   {0.09F, 0.11F, crest == 1 ? 0.3F : 0.22F}, -0.2F);
    const int tail = 1 + breed % 3;
    for (int feather = 0; feather < tail; ++feather)
        addFeather(shot, body, {0, -0.3F, -0.6F},
                   sweptBack(breed % 2 == 0 ? 42 : 12, centered(feather, tail, 26)),
                   {0.2F, 0.09F, tail == 1 ? 0.7F : 0.52F}, -0.25F);
    const float beat = std::sin(34 * shot.time + static_cast<float>(breed) + body.center.x);
    for (const float side : {-1.0F, 1.0F})
        addFeather(shot, body, {side * 0.7F, 0.15F, 0.35F},
                   sweptBack(-25 + spread * (45 + 40 * beat), -side * (8 + 72 * spread)),
                   between({0.2F, 0.4F, 0.6F}, {0.42F, 0.14F, 0.8F}, spread), -0.25F);
}

void addLeaf(const Shot& shot, Vec3 stalk, float degrees, float length, float shade) {
    const Rotation turn = tilted(degrees);
    shot.add(Ovals, {stalk + turn.x * length,
                     {length, 0.45F * length, 0.08F},
                     static_cast<int>(Paint::Leaf),
                     turn,
                     shade});
}

}  // namespace

void poseBird(const Shot& shot, const TilePose& pose, bool isHeld, Instance& body) {
    // No two neighbors sit alike. In flight, a bird turns and leans the way that it goes.
    const int seat = 5 * pose.place + 3 * body.paint;
    const float way = std::copysign(1.0F, pose.course);
    const float heading = std::lerp(pose.heading + 0.25F * whimOf(seat), 1.1F * way, pose.lift);
    body.turn =
        tilted(std::lerp(7 * whimOf(seat + 1), -22 * way, pose.lift)) * Rotation::about({0, 1, 0}, heading);
    const OwnArt& art = shot.view.art;
    if (art.piece == OwnArt::Form::BuiltIn && !art.hasModelFor(pose.color))
        addPlumage(shot, body, pose.color == kNoColor ? 0 : pose.color + 1,
                   isHeld ? 0.5F : std::sqrt(pose.lift));
}

void addBranch(const Shot& shot, int pile, int paint) {
    constexpr float kTrunkRadius = 0.7F;
    const Stage::Pile& own = shot.stage().piles[pile];
    const float inward = own.step.x > 0 ? 1 : -1;
    const float length = std::abs(own.step.x) * static_cast<float>(own.room) + 1;
    const float glow = shot.glowOf(pile);
    const Vec3 root = shot.footOf(pile) + Vec3{-inward * kTrunkRadius, -1.05F, 0};
    const Vec3 tip = root + Vec3{inward * length, 0, 0};
    const Rotation outward = Rotation::about({0, 1, 0}, radiansOf(inward > 0 ? 0 : 180)) * tilted(90);
    shot.add(Holders, {between(root, tip, 0.5F), {0.26F, length, 0.26F}, paint, outward, glow});
    if (pile < 2) shot.add(Ground, prop(root + Vec3{0, 0, -0.2F}, kTrunkRadius, 400, Paint::Bark, -0.12F));
    shot.addDropShadow(between(root, tip, 0.5F) + Vec3{0, -0.5F, -1.2F}, {0.62F * length, 0.7F, 0}, 0.3F);

    const auto leaning = [inward](float degrees) { return 90 - inward * (90 - degrees); };
    for (const float degrees : {-50.0F, 0.0F, 45.0F})
        addLeaf(shot, tip - Vec3{0.15F * inward}, leaning(degrees), 0.42F, glow / 2 + degrees / 400);
    // A twig under the branch, and a tuft where that leaves the trunk.
    const Vec3 fork = between(root, tip, 0.5F + 0.2F * whimOf(pile)) + Vec3{0, 0, -0.1F};
    const Rotation twig = tilted(leaning(-32));
    shot.add(Props, {fork + twig.x * 0.45F, {0.08F, 0.9F, 0.08F}, paint, twig * tilted(90)});
    for (const float degrees : {-65.0F, -5.0F})
        addLeaf(shot, fork + twig.x * 0.8F, leaning(degrees), 0.34F, -0.12F);
    for (const float degrees : {-25.0F, -70.0F, -120.0F, -165.0F})
        addLeaf(shot, root + Vec3{0, -0.2F, 0.55F}, leaning(degrees + 14 * whimOf(pile)), 0.55F,
                degrees / 600);
}

}  // namespace sw::motion
