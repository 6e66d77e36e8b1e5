#include "motion/camera.h"

#include <algorithm>

#include <QRectF>
#include <QtMath>

#include "motion/instance.h"

namespace sw {
namespace {

/// Around each piece's center, with a margin.
constexpr float kReach = 1.6F;

float slope() {
    return std::tan(qDegreesToRadians(Camera::kFieldOfView / 2));
}

}  // namespace

Camera::Camera(const motion::Stage& stage, Orbit orbit, QSizeF screen, double reserved)
    : screen_(screen.expandedTo({1, 1})),
      yaw_(orbit.yaw),
      pitch_(
          std::clamp((stage.piece == motion::Piece::Tile ? 52.0F : 9.0F) + orbit.tilt, kLowest, kHighest)) {
    turn_ = QQuaternion::fromEulerAngles(-pitch_, yaw_, 0);
    std::vector<QVector3D> seen;
    QRectF bounds;
    for (int pile = 0; pile < stage.size(); ++pile) {
        for (const motion::Vec3 point :
             {stage.piles[pile].foot, stage.placeOf(pile, stage.piles[pile].room - 1)}) {
            bounds |=
                QRectF(seen.emplace_back(turn_.inverted() * vectorOf(point)).toPointF(), QSizeF(0.01, 0.01));
        }
    }
    const QVector3D middle(QVector2D(bounds.center()), seen.front().z());
    const auto hudShare = static_cast<float>(std::min(0.5, reserved / screen_.height()));
    const auto aspect = static_cast<float>(screen_.width() / screen_.height());
    for (const QVector3D point : seen) {
        const QVector3D off = point - middle;
        const float halfHeight =
            std::max((std::abs(off.x()) + kReach) / aspect, (std::abs(off.y()) + kReach) / (1 - hudShare));
        distance_ = std::max(distance_, off.z() + halfHeight / slope());
    }
    distance_ /= orbit.zoom;
    lookAt_ = turn_ * (middle + QVector3D(0, hudShare * distance_ * slope(), 0));
}

QPointF Camera::project(motion::Vec3 point) const {
    const QVector3D seen = turn_.inverted() * (vectorOf(point) - lookAt_);
    const double pixels = screen_.height() / 2 / ((distance_ - seen.z()) * slope());
    return {screen_.width() / 2 + seen.x() * pixels, screen_.height() / 2 - seen.y() * pixels};
}

std::optional<motion::Vec3> Camera::onPlane(QPointF pixel, float height) const {
    const QVector2D aside =
        QVector2D(QPointF(pixel.x() - screen_.width() / 2, screen_.height() / 2 - pixel.y()) * 2 /
                  screen_.height()) *
        slope();
    const QVector3D eye = lookAt_ + turn_ * QVector3D(0, 0, distance_);
    const QVector3D ray = turn_ * QVector3D(aside, -1);
    if (ray.y() > -1e-3F) return std::nullopt;
    const QVector3D hit = eye + ray * ((height - eye.y()) / ray.y());
    return motion::Vec3{hit.x(), height, hit.z()};
}

}  // namespace sw
