#include "preview/framing.h"

#include <algorithm>

#include <QQuaternion>
#include <QtMath>

namespace sw {

Framing frame(const motion::Stage& stage, float height, Orbit orbit, float aspect) {
    constexpr float kReach = 1.55F;
    const QQuaternion toView = QQuaternion::fromEulerAngles(-orbit.pitch, orbit.yaw, 0).inverted();
    const float slope = std::tan(qDegreesToRadians(Framing::kFieldOfView / 2));
    Framing framing{{0, height * 0.3F, 0}, kReach / slope};
    for (const motion::Vec3 foot : stage.feet) {
        for (const float y : {0.0F, height}) {
            const QVector3D seen = toView.rotatedVector(QVector3D(foot.x, y, foot.z) - framing.lookAt);
            const float needed =
                std::max((std::abs(seen.x()) + kReach) / aspect, std::abs(seen.y()) + kReach) / slope;
            framing.distance = std::max(framing.distance, seen.z() + needed);
        }
    }
    return framing;
}

}  // namespace sw
