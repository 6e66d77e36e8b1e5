#pragma once

#include <vector>

#include <QVector3D>

#include "motion/instance.h"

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

Mesh meshOf(motion::Shape shape);

}  // namespace sw
