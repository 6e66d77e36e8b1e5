#pragma once

#include <vector>

#include <QByteArray>
#include <QVector3D>

#include "motion/instance.h"
#include "motion/stage.h"
#include "theme/theme.h"

namespace sw {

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

template <class T>
QByteArray bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), std::ssize(values) * qsizetype{sizeof(T)}};
}

/// What a layer of the scene draws.
struct MeshForm {
    motion::Shape shape = motion::Shape::Drop;
    /// A hexagon then has a side toward +z, so that its sprite stays upright.
    bool hasFlatTops = false;
    /// An artist's, which is fitted into the shape's room.
    std::shared_ptr<const Asset::Contents> model;
    bool liesDown = false;

    friend bool operator==(const MeshForm&, const MeshForm&) = default;
};

MeshForm meshFormOf(int layer, const motion::Stage& stage, const Theme& theme);
Mesh meshOf(const MeshForm& form);

/// For the shaders: whether a piece's sprite lies flat, how far it is lowered, and half its side.
QVector3D spritePlaceOf(motion::Piece piece);

inline bool isHeldInGlass(motion::Piece piece) {
    return piece == motion::Piece::Liquid || piece == motion::Piece::Ball;
}

}  // namespace sw
