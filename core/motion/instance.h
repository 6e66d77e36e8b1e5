#pragma once

#include <array>

#include "motion/geometry.h"

namespace sw::motion {

/// Places in the palette texture. A level's colors come first.
enum class Paint : int {
    /// In a mesh: whatever the instance has.
    Own = 0,
    // The shaders give these three a grain.
    Slab = 32,
    Plank,
    Bark,
    FaceDown,
    Pad,
    Empty,
    Leaf,
    Ice,
    Iron,
    Steel,
    Gold,
    Glass,
    Beak,
    Eye,
    White,
    Black,
    Pine,
    Brick,
    Dynamite,
    // What shadows turn the background, the cells and the shelf toward.
    BackgroundShade,
    CellShade,
    ShelfShade,
    Count
};

/// Cells of the texture of flat pictures. The marks of a level's colors come first.
enum class Glyph : int {
    FirstMark = 0,
    Zero = 32,
    Times = 42,
    Question,
    Padlock,
    Ad,
    Frost,
    Disc,
    Glow,
    Ring,
    Sparkle,
    SoftBox,
    /// One word over three cells.
    Combo = 56,
};

enum class Shape {
    Tile,    ///< hexagonal with round bevels: 1 high, with its corners 1 from the axis
    Cell,    ///< the same, with the color of an empty cell inside its rim
    Prism,   ///< the same, with flat bevels
    Nut,     ///< the same, with a hole
    Log,     ///< the same, but round
    Bolt,    ///< a log with a thread
    Tube,    ///< a glass of radius 1 and height 1, open at the top
    Bottle,  ///< a tube with a neck
    Liquid,  ///< the inside of a bottle
    Shelf,   ///< a box 1 high, with its sides 1 from the axis
    Ball,    ///< of radius 1
    Drop,    ///< a ball of few faces
    Bird,    ///< about as large as a ball, facing +z
    Card,    ///< a square that faces +z, with its sides 1 from its center
    Branch,  ///< a log that bends, and thins toward its lower end
    Stream,  ///< a log that thins toward its lower end
    Oval,    ///< a ball for feathers and leaves
    // The marks. These two lie on a cell, from 0 upward.
    Boards,
    Turf,
    // The rest are about as large as a ball, and face +z.
    Crystal,
    Dynamite,
    Valance,
    Bricks,
    Padlock,
    Key,
    Bomb,
};

/// One thing in the 3D scene: a tile, a cell, a droplet.
struct Instance {
    Vec3 center;
    Vec3 size;
    /// A place in the palette.
    int paint = 0;
    Rotation turn;
    /// Toward white above 0, toward black below. A card that glows adds its light to what is behind it.
    float glow = 0;
    /// Only glass and cards heed it.
    float opacity = 1;
    /// What a card shows.
    Glyph glyph{};
    /// Liquid is cut off level at these heights. Only the top of it shows a surface.
    float low = 0;
    float high = 0;
    bool hasSurface = false;
    /// How much its levels rise along x.
    float slope = 0;
};

/// An instance as the shaders take it: three rows of its matrix, its liquid's levels, and its looks.
using InstanceRows = std::array<float, 20>;

inline InstanceRows rowsOf(const Instance& each) {
    const Vec3 x = each.turn.x * each.size.x;
    const Vec3 y = each.turn.y * each.size.y;
    const Vec3 z = each.turn.z * each.size.z;
    const float detail = each.hasSurface ? 1 : static_cast<float>(each.glyph);
    // clang-format off
    return {x.x, y.x, z.x, each.center.x,
            x.y, y.y, z.y, each.center.y,
            x.z, y.z, z.z, each.center.z,
            each.low, each.high, each.slope, 1,
            static_cast<float>(each.paint), each.glow, each.opacity, detail};
    // clang-format on
}

/// A round part of the scenery.
inline Instance prop(Vec3 center, float radius, float height, Paint paint, float glow = 0,
                     const Rotation& turn = {}) {
    return {center, {radius, height, radius}, static_cast<int>(paint), turn, glow};
}

}  // namespace sw::motion
