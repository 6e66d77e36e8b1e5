#pragma once

#include <QColor>
#include <QQuaternion>
#include <QVector3D>

namespace sw {

/// One thing in the 3D scene: a tile, a cell, a peg.
struct Prism {
    QVector3D center;
    float radius = 1;
    float height = 1;
    QColor color;
    QQuaternion turn;
};

}  // namespace sw
