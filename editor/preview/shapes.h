#pragma once

#include <vector>

#include <QVector3D>

namespace sw {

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

struct Mesh {
    struct Vertex {
        QVector3D position;
        QVector3D normal;
        /// Toward white above 0, toward black below.
        float tint = 0;
        /// 0 for the instance's own.
        float paint = 0;
    };

    std::vector<Vertex> vertices;
    std::vector<quint16> indices;
};

Mesh meshOf(Shape shape);

}  // namespace sw
