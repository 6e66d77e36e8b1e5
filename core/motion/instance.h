#pragma once

#include "motion/geometry.h"

namespace sw::motion {

/// Places in the palette texture. A level's colors come first.
enum class Paint : int {

    /// In a mesh: whatever the instance has.
    Own = 0,
    FaceDown = 32,
    Slab,
    Pad,
    Plank,
    Bark,
    Leaf,
    Ice,
    Iron,
    Gold,
    Glass,
    Beak,
    Eye,
    Count
};

enum class Shape {
    Prism,      ///< beveled and hexagonal: 1 high, with its corners 1 from the axis
    FlatPrism,  ///< the same with a side toward +z, so that its sprite stays upright
    Log,        ///< the same, but round
    Ball,       ///< of radius 1
    Drop,       ///< a ball of few faces
    Bird,       ///< about as large as a ball, facing +z
    Tube,       ///< a glass of radius 1 and height 1, open at the top
};

/// One thing in the 3D scene: a tile, a cell, a droplet.
struct Instance {
    Vec3 center;
    Vec3 size;
    /// A place in the palette.
    int paint = 0;
    Rotation turn;
    /// Toward white above 0, toward black below.
    float glow = 0;
    /// Only glass heeds it.
    float opacity = 1;
};

/// A round part of the scenery.
inline Instance prop(Vec3 center, float radius, float height, Paint paint, float glow = 0,
                     const Rotation& turn = {}) {
    return {center, {radius, height, radius}, static_cast<int>(paint), turn, glow};
}

}  // namespace sw::motion
