#pragma once

#include <optional>

#include "motion/stage.h"

namespace sw::motion {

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
    /// `screen` is its size. So many of its pixels are kept free `above` for the HUD, and `below`.
    Camera(const Stage& stage, Orbit orbit, Vec2 screen, double above, double below = 0);

    Vec3 eye() const { return lookAt_ + turn_.z * distance_; }
    /// Turns what faces +z toward the screen.
    const Rotation& facing() const { return turn_; }
    Vec3 lookAt() const { return lookAt_; }
    float distance() const { return distance_; }
    float yaw() const { return yaw_; }
    float pitch() const { return pitch_; }

    Vec2 project(Vec3 point) const;
    /// What shows at that pixel, at this share of the way to the board.
    Vec3 pointAt(Vec2 pixel, float share) const;
    /// Where the ray through a pixel meets the level plane at that height; nothing above the horizon.
    std::optional<Vec3> onPlane(Vec2 pixel, float height) const;

private:
    Vec2 screen_{1, 1};
    Rotation turn_;
    Vec3 lookAt_;
    float distance_ = 1;
    float yaw_ = 0;
    float pitch_ = 0;
};

}  // namespace sw::motion
