#pragma once

#include <QQuaternion>
#include <QVector3D>

#include "motion/stage.h"

namespace sw {

/// One thing in the 3D scene: a tile, a cell, a droplet.
struct Instance {
    QVector3D center;
    QVector3D size;
    /// A place in the palette.
    int paint = 0;
    QQuaternion turn;
    /// Toward white above 0, toward black below.
    float glow = 0;
    /// Only glass heeds it.
    float opacity = 1;
};

inline QVector3D vectorOf(motion::Vec3 point) {
    return {point.x, point.y, point.z};
}

}  // namespace sw
