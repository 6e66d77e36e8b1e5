#pragma once

#include <QPointF>
#include <QQuaternion>
#include <QSizeF>

#include "motion/stage.h"

namespace sw {

/// How the user has turned the scene away from its usual view; in degrees.
struct Orbit {
    float yaw = 0;
    float tilt = 0;
    float zoom = 1;
};

/// The nearest view of a whole stage that leaves room for the HUD, and the way between it and the screen.
class Camera {
public:
    /// In degrees.
    static constexpr float kFieldOfView = 22;
    static constexpr float kLowest = 2;
    static constexpr float kHighest = 88;

    Camera() = default;
    /// `reserved` is the HUD's height, in the pixels of `screen`.
    Camera(const motion::Stage& stage, Orbit orbit, QSizeF screen, double reserved);

    QVector3D lookAt() const { return lookAt_; }
    float distance() const { return distance_; }
    float yaw() const { return yaw_; }
    float pitch() const { return pitch_; }

    QPointF project(motion::Vec3 point) const;
    /// Where the ray through a pixel meets the level plane at that height; nothing above the horizon.
    std::optional<motion::Vec3> onPlane(QPointF pixel, float height) const;

private:
    QSizeF screen_{1, 1};
    QQuaternion turn_;
    QVector3D lookAt_;
    float distance_ = 1;
    float yaw_ = 0;
    float pitch_ = 0;
};

}  // namespace sw
