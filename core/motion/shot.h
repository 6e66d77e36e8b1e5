#pragma once

#include <array>

#include "motion/clip.h"
#include "motion/hand.h"
#include "motion/instance.h"
#include "motion/own_art.h"

namespace sw::motion {

/// One instanced draw each, unless it is empty. Holders are the containers or the cells; cards are shadows,
/// signs and flashes. Each kind of mark has a layer, and so has each color with a model of its own.
enum Layer : int { Pieces, Holders, Ground, Props, Particles, Glass, Cards, Ovals, Streams, FirstMark };
inline constexpr int kFirstOwnPiece = FirstMark + static_cast<int>(kMarkKinds.size());
inline constexpr int kLayers = kFirstOwnPiece + kMaxColors;

constexpr Layer layerOf(MarkKind kind) {
    return Layer{FirstMark + static_cast<int>(kind)};
}

using Layers = std::array<std::vector<Instance>, kLayers>;

/// Where the scene is seen from, and how much of it is drawn.
struct View {
    Rotation facing;
    Vec3 eye{0, 0, 1000};
    /// Where cleared tiles fly to.
    Vec3 goal;
    /// Whether the colors have symbols or sprites to show.
    bool showsMarks = false;
    /// Shadows and flashes.
    bool hasEffects = true;
    OwnArt art;
};

/// The frame that is being composed.
struct Shot {
    const Stage& stage() const { return clip.stage(); }
    void add(Layer layer, const Instance& instance) const { layers.at(layer).push_back(instance); }

    /// On a level surface; `reach` is along x and z.
    void addShadow(Vec3 at, Vec3 reach, Paint shade, float opacity) const;
    /// On what stands behind the scene; `reach` is along x and y.
    void addDropShadow(Vec3 at, Vec3 reach, float opacity) const;
    /// Turned toward the player, and `lead` nearer along the line of sight, so that it stays where it is on
    /// the screen.
    Instance facingThePlayer(Vec3 at, float radius, int paint, float lead) const;
    /// It faces the player, and nothing close by hides it.
    Instance& addSign(Vec3 at, float radius, Glyph glyph, int paint = static_cast<int>(Paint::White)) const;
    void addNumber(Vec3 at, float height, int number, Paint ink = Paint::White) const;
    /// The question mark on a piece that is face down.
    void addQuestion(Vec3 at, float radius) const;
    void addFlash(Vec3 at, float radius, Glyph glyph, int paint, float strength) const;

    /// With the shake of a refusal.
    Vec3 footOf(int pile) const {
        return stage().piles[pile].foot + Vec3{pile == hand.shaken ? hand.shake : 0};
    }
    float glowOf(int pile) const;

    const Clip& clip;
    float time;
    const Hand& hand;
    const View& view;
    std::span<const TilePose> poses;
    Layers& layers;
};

inline int paintOf(ColorId color) {
    return color == kNoColor ? static_cast<int>(Paint::FaceDown) : color;
}

inline Rotation tilted(float degrees) {
    return Rotation::about({0, 0, 1}, radiansOf(degrees));
}

/// Adds the cells or the containers, what they stand on, and their shadows.
void addScenery(const Shot& shot);

/// Adds a branch with its leaves, and for the first two their trunks.
void addBranch(const Shot& shot, int pile, int paint);

/// Turns a bird's body, and adds its wings, tail and crest unless it is the artist's.
void poseBird(const Shot& shot, const TilePose& pose, bool isHeld, Instance& body);

/// Adds a bottle with its liquid, its cork, and its stream while it pours.
void addBottle(const Shot& shot, int pile);

/// Whether it is off its shelf, to pour.
bool isAway(const Shot& shot, int pile);

/// Where a point of the container at rest is now: a bottle is lifted and tilted, and any may shake.
Vec3 carriedBy(const Shot& shot, int pile, Vec3 point);

/// Adds the locks, obstacles and badges as they are at that time.
void addMarks(const Shot& shot);

}  // namespace sw::motion
