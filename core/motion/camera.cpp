#include "motion/camera.h"

#include <algorithm>
#include <array>

namespace sw::motion {
namespace {

/// Around each piece's center, with a margin.
constexpr float kReach = 1.55F;

/// By piece: how far the camera looks down, and the room over the highest one.
struct Framing {
    float pitch;
    float headroom;
};
constexpr std::array<Framing, 5> kFramings{{{54, 0}, {14, 2.6F}, {9, 0}, {13, 4}, {20, 1.4F}}};

float slope() {
    return std::tan(radiansOf(Camera::kFieldOfView / 2));
}

}  // namespace

Camera::Camera(const Stage& stage, Orbit orbit, Vec2 screen, double above, double below)
    : screen_{std::max(1.0, screen.x), std::max(1.0, screen.y)},
      yaw_(orbit.yaw),
      pitch_(std::clamp(kFramings.at(static_cast<std::size_t>(stage.piece)).pitch + orbit.tilt, kLowest,
                        kHighest)) {
    turn_ = Rotation::about({0, 1, 0}, radiansOf(yaw_)) * Rotation::about({1, 0, 0}, radiansOf(-pitch_));
    const Vec3 headroom{0, kFramings.at(static_cast<std::size_t>(stage.piece)).headroom, 0};
    std::vector<Vec3> seen;
    for (int pile = 0; pile < stage.size(); ++pile) {
        for (const Vec3 point :
             {stage.piles[pile].foot, stage.placeOf(pile, stage.piles[pile].room - 1) + headroom})
            seen.push_back(turn_.inverse() * point);
    }
    const auto [left, right] = std::ranges::minmax(seen, {}, &Vec3::x);
    const auto [bottom, top] = std::ranges::minmax(seen, {}, &Vec3::y);
    const Vec3 middle{(left.x + right.x) / 2, (bottom.y + top.y) / 2, seen.front().z};
    const auto hudShare = static_cast<float>(std::min(0.5, above / screen_.y));
    const auto footShare = static_cast<float>(std::min(0.2, below / screen_.y));
    const auto aspect = static_cast<float>(screen_.x / screen_.y);
    for (const Vec3 point : seen) {
        const Vec3 off = point - middle;
        const float halfHeight = std::max((std::abs(off.x) + kReach) / aspect,
                                          (std::abs(off.y) + kReach) / (1 - hudShare - footShare));
        distance_ = std::max(distance_, off.z + halfHeight / slope());
    }
    distance_ /= orbit.zoom;
    lookAt_ = turn_ * (middle + Vec3{0, (hudShare - footShare) * distance_ * slope(), 0});
}

Vec2 Camera::project(Vec3 point) const {
    const Vec3 seen = turn_.inverse() * (point - lookAt_);
    const double pixels = screen_.y / 2 / ((distance_ - seen.z) * slope());
    return {screen_.x / 2 + seen.x * pixels, screen_.y / 2 - seen.y * pixels};
}

Vec3 Camera::pointAt(Vec2 pixel, float share) const {
    const auto aside = [this](double pixels) { return static_cast<float>(pixels * 2 / screen_.y) * slope(); };
    return eye() + turn_ * Vec3{aside(pixel.x - screen_.x / 2), aside(screen_.y / 2 - pixel.y), -1} *
                       (distance_ * share);
}

std::optional<Vec3> Camera::onPlane(Vec2 pixel, float height) const {
    const Vec3 ray = pointAt(pixel, 1) - eye();
    if (ray.y > -1e-3F * distance_) return std::nullopt;
    const Vec3 hit = eye() + ray * ((height - eye().y) / ray.y);
    return Vec3{hit.x, height, hit.z};
}

}  // namespace sw::motion
