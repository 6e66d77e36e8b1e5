#pragma once

#include <QVector3D>

#include "motion/stage.h"

namespace sw {

/// The direction from which the scene is seen, in degrees.
struct Orbit {
    float yaw = 0;
    float pitch = 50;
};

struct Framing {
    static constexpr float kFieldOfView = 26;

    QVector3D lookAt;
    float distance = 0;
};

/// The nearest camera that sees every pile up to `height`. `aspect` is the view's width over its height.
Framing frame(const motion::Stage& stage, float height, Orbit orbit, float aspect);

}  // namespace sw
