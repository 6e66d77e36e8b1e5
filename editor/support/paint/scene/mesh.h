#pragma once

#include <vector>

#include <QByteArray>
#include <QQuaternion>
#include <QVector2D>
#include <QVector3D>

#include "motion/instance.h"

namespace sw {

struct Mesh {
    struct Vertex {
        QVector3D position;
        QVector3D normal;
        /// Toward white above 0, toward black below. In an artist's mesh, 1 where the palette tints it.
        float tint = 0;
        /// 0 for the instance's own. In an artist's mesh, its texture's cell in the sheet, from 1.
        float paint = 0;
        /// Only an artist's mesh has these two. The color is sRGB.
        QVector2D uv;
        QVector3D color;
    };

    /// Where a part goes, and how it differs from its own looks.
    struct Placement {
        QVector3D center;
        QVector3D size{1, 1, 1};
        QQuaternion turn;
        float tint = 0;
        motion::Paint paint = motion::Paint::Own;
    };

    void add(const Mesh& part, const Placement& place);

    std::vector<Vertex> vertices;
    std::vector<quint16> indices;
};

template <class T>
QByteArray bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), std::ssize(values) * qsizetype{sizeof(T)}};
}

/// What shapes are made of.
namespace solids {

/// A level of a shape's profile, with the vertical part of its normal.
struct Ring {
    float radius;
    float y;
    float rise;
    float tint = 0;
    motion::Paint paint = motion::Paint::Own;
};

/// A point of a shape's outline, seen from above.
struct Spoke {
    QVector3D place;
    QVector3D outward;
};

/// Level, and so many turns from +z.
QVector3D toward(float turns);
std::vector<Spoke> circle(int points);
/// `firstCorner` is in sixths of a turn from +z.
std::vector<Spoke> hexagonWithCutCorners(float firstCorner);
/// With one more point in each corner, which the light then rounds.
std::vector<Spoke> hexagonWithRoundCorners(float firstCorner);
std::vector<Spoke> boxWithCutCorners();

/// The rings go from the top down. One that faces straight up or down at an end is filled in.
Mesh lathe(const std::vector<Spoke>& spokes, const std::vector<Ring>& rings);
/// Of radius 1.
Mesh ball(int bands);
/// It faces +z, with its sides 1 from its center.
Mesh card();

}  // namespace solids
}  // namespace sw
