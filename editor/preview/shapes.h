#pragma once

#include <vector>

#include <QVector3D>

#include "motion/instance.h"
#include "theme/asset.h"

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

/// With flat tops, a hexagon has a side toward +z, so that its sprite stays upright.
Mesh meshOf(motion::Shape shape, bool hasFlatTops = false);

/// An artist's model in the room that the shape takes.
Mesh meshInPlaceOf(motion::Shape shape, const Model& model, bool hasFlatTops, bool liesDown);

}  // namespace sw
