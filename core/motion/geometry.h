#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sw::motion {

/// On the screen, in pixels from the top left.
struct Vec2 {
    double x = 0;
    double y = 0;
};

inline double distance(Vec2 a, Vec2 b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// x to the right, y up, z toward the player. A hex cell's corners lie 1 from its center.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend bool operator==(Vec3, Vec3) = default;
    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return a + b * -1; }
    friend Vec3 operator*(Vec3 a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
};

inline Vec3 between(Vec3 from, Vec3 to, float share) {
    return from * (1 - share) + to * share;
}

/// From 0 to 1, gently at both ends.
inline float eased(float share) {
    const float within = std::clamp(share, 0.0F, 1.0F);
    return within * within * (3 - 2 * within);
}

constexpr float radiansOf(float degrees) {
    return degrees * std::numbers::pi_v<float> / 180;
}

/// A turn about the origin, as where it takes the three axes.
struct Rotation {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};

    /// Counterclockwise, about an axis of length 1.
    static Rotation about(Vec3 axis, float radians) {
        const float cosine = std::cos(radians);
        const Vec3 across = axis * std::sin(radians);
        const Vec3 along = axis * (1 - cosine);
        return {along * axis.x + Vec3{cosine, across.z, -across.y},
                along * axis.y + Vec3{-across.z, cosine, across.x},
                along * axis.z + Vec3{across.y, -across.x, cosine}};
    }

    Rotation inverse() const { return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}; }
    Vec3 operator*(Vec3 point) const { return x * point.x + y * point.y + z * point.z; }
    Rotation operator*(const Rotation& first) const {
        return {*this * first.x, *this * first.y, *this * first.z};
    }
};

}  // namespace sw::motion
