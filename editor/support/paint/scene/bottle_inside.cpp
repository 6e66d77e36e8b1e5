#include "support/paint/scene/bottle_inside.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sw {
namespace {

constexpr int kBottleRings = 32;
constexpr int kBottleSpokes = 24;
using Reaches = std::array<float, kBottleSpokes>;

/// How far it is from the axis to the nearest wall, each way; infinite where there is none.
Reaches reachesAt(const Mesh& bottle, float y) {
    Reaches reaches;
    reaches.fill(HUGE_VALF);
    for (std::size_t first = 0; first + 2 < bottle.indices.size(); first += 3) {
        std::array<QVector3D, 2> ends;
        std::size_t found = 0;
        for (std::size_t side = 0; side < 3; ++side) {
            const QVector3D from = bottle.vertices[bottle.indices[first + side]].position;
            const QVector3D to = bottle.vertices[bottle.indices[first + (side + 1) % 3]].position;
            if ((from.y() < y) != (to.y() < y))
                ends.at(found++) = from + (to - from) * ((y - from.y()) / (to.y() - from.y()));
        }
        const auto cross = [](QVector3D a, QVector3D b) { return a.x() * b.z() - a.z() * b.x(); };
        const QVector3D wall = ends[1] - ends[0];
        for (int spoke = 0; found == 2 && spoke < kBottleSpokes; ++spoke) {
            const QVector3D way = solids::toward(static_cast<float>(spoke) / kBottleSpokes);
            const float reach = cross(ends[0], wall) / cross(way, wall);
            const float along = cross(ends[0], way) / cross(way, wall);
            if (reach > 0 && along > -1e-3F && along < 1.001F)
                reaches.at(spoke) = std::min(reaches.at(spoke), reach);
        }
    }
    return reaches;
}

}  // namespace

BottleMouth mouthOf(const Mesh& bottle) {
    const auto heightOf = [](const Mesh::Vertex& vertex) { return vertex.position.y(); };
    const auto [lowest, highest] = std::ranges::minmax(bottle.vertices, {}, heightOf);
    const float rim = std::lerp(heightOf(lowest), heightOf(highest), 0.97F);
    QVector3D low = highest.position;
    QVector3D high = low;
    for (const Mesh::Vertex& vertex : bottle.vertices) {
        for (int axis = 0; axis < 3 && heightOf(vertex) >= rim; ++axis) {
            low[axis] = std::min(low[axis], vertex.position[axis]);
            high[axis] = std::max(high[axis], vertex.position[axis]);
        }
    }
    return {(low + high) * QVector3D(0.5F, 0, 0.5F), std::min(high.x() - low.x(), high.z() - low.z()) / 2};
}

Mesh insideOf(const Mesh& bottle) {
    constexpr float kTop = 0.495F;
    constexpr float kStep = (kTop + 0.48F) / (kBottleRings - 1);
    constexpr float kClearOfTheGlass = 0.92F;
    std::vector<solids::Ring> rings(kBottleRings, {1, 0, 0});
    rings.back().rise = -1;
    Mesh mesh = solids::lathe(solids::circle(kBottleSpokes), rings);
    const auto at = [&mesh](int ring, int spoke) -> Mesh::Vertex& {
        return mesh.vertices[std::clamp(ring, 0, kBottleRings - 1) * kBottleSpokes +
                             (spoke + kBottleSpokes) % kBottleSpokes];
    };
    for (int ring = 0; ring < kBottleRings; ++ring) {
        // The narrowest of three cuts, since the wall may turn inward between two rings.
        const float y = kTop - kStep * static_cast<float>(ring);
        const std::array cuts{reachesAt(bottle, y - kStep / 2), reachesAt(bottle, y),
                              reachesAt(bottle, y + kStep / 2)};
        for (int spoke = 0; spoke < kBottleSpokes; ++spoke) {
            const float reach = std::min({cuts[0].at(spoke), cuts[1].at(spoke), cuts[2].at(spoke)});
            QVector3D& position = at(ring, spoke).position;
            position = position * (std::isinf(reach) ? 0.01F : kClearOfTheGlass * reach) + QVector3D(0, y, 0);
        }
    }
    // A bottle is drawn about seven times as high as this mesh, and its light must suit that.
    constexpr QVector3D kAsDrawn(1, 7, 1);
    for (int ring = 0; ring + 1 < kBottleRings; ++ring) {
        for (int spoke = 0; spoke < kBottleSpokes; ++spoke)
            at(ring, spoke).normal =
                QVector3D::normal((at(ring, spoke + 1).position - at(ring, spoke - 1).position) * kAsDrawn,
                                  (at(ring - 1, spoke).position - at(ring + 1, spoke).position) * kAsDrawn);
    }
    return mesh;
}

}  // namespace sw
