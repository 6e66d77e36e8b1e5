#include "preview/shapes.h"

#include <cmath>
#include <numbers>

#include <QQuaternion>

namespace sw {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

/// A level of a shape's profile, with the vertical part of its normal.
struct Ring {
    float radius;
    float y;
    float rise;
};

/// A point of a shape's outline, seen from above.
struct Spoke {
    QVector3D place;
    QVector3D outward;
};

QVector3D toward(float turns) {
    return {std::sin(2 * kPi * turns), 0, std::cos(2 * kPi * turns)};
}

std::vector<Spoke> circle(int points) {
    std::vector<Spoke> spokes(points);
    for (int point = 0; point < points; ++point)
        spokes[point].place = spokes[point].outward =
            toward(static_cast<float>(point) / static_cast<float>(points));
    return spokes;
}

/// `firstCorner` is in sixths of a turn from +z.
std::vector<Spoke> hexagonWithCutCorners(float firstCorner) {
    constexpr float kCut = 0.11F;
    std::vector<Spoke> spokes;
    for (int corner = 0; corner < 6; ++corner) {
        const float side = firstCorner + static_cast<float>(corner);
        for (const float along : {kCut, 1 - kCut})
            spokes.push_back(
                {toward(side / 6) * (1 - along) + toward((side + 1) / 6) * along, toward((side + 0.5F) / 6)});
    }
    return spokes;
}

/// The rings go from the top down. One that faces straight up or down at an end is filled in.
Mesh lathe(const std::vector<Spoke>& spokes, const std::vector<Ring>& rings) {
    Mesh mesh;
    for (const Ring ring : rings) {
        for (const Spoke spoke : spokes) {
            mesh.vertices.push_back(
                {spoke.place * ring.radius + QVector3D(0, ring.y, 0),
                 spoke.outward * std::sqrt(1 - ring.rise * ring.rise) + QVector3D(0, ring.rise, 0)});
        }
    }
    const auto add = [&](std::initializer_list<int> corners) {
        for (const int corner : corners) mesh.indices.push_back(static_cast<quint16>(corner));
    };
    const int points = static_cast<int>(spokes.size());
    const int bottom = static_cast<int>(mesh.vertices.size()) - points;
    for (int point = 1; point + 1 < points; ++point) {
        if (rings.front().rise == 1 && rings.front().radius > 0) add({0, point, point + 1});
        if (rings.back().rise == -1 && rings.back().radius > 0)
            add({bottom, bottom + point + 1, bottom + point});
    }
    for (int upper = 0; upper < bottom; ++upper) {
        const int next = upper - upper % points + (upper + 1) % points;
        add({upper, upper + points, next + points, upper, next + points, next});
    }
    return mesh;
}

Mesh ball(int bands) {
    std::vector<Ring> rings{{0, 1, 1}};
    for (int band = 1; band < bands; ++band) {
        const float angle = kPi * static_cast<float>(band) / static_cast<float>(bands);
        rings.push_back({std::sin(angle), std::cos(angle), std::cos(angle)});
    }
    rings.push_back({0, -1, -1});
    return lathe(circle(2 * bands), rings);
}

Mesh bird() {
    Mesh mesh;
    const auto blob = [&](int bands, QVector3D center, QVector3D size, float nod, float tint,
                          motion::Paint paint = motion::Paint::Own) {
        const Mesh part = ball(bands);
        const QQuaternion turn = QQuaternion::fromAxisAndAngle(1, 0, 0, nod);
        for (const quint16 index : part.indices)
            mesh.indices.push_back(static_cast<quint16>(index + mesh.vertices.size()));
        for (const Mesh::Vertex& vertex : part.vertices) {
            mesh.vertices.push_back({center + turn * (vertex.position * size),
                                     turn * (vertex.normal / size).normalized(), tint,
                                     static_cast<float>(paint)});
        }
    };
    blob(8, {0, -0.15F, 0}, {0.86F, 0.85F, 0.9F}, 0, 0);
    blob(8, {0, 0.68F, 0.2F}, {0.64F, 0.6F, 0.62F}, 0, 0);
    blob(6, {0, -0.28F, 0.42F}, {0.56F, 0.58F, 0.54F}, 0, 0.45F);
    blob(4, {0, 0.6F, 0.86F}, {0.17F, 0.13F, 0.3F}, 10, 0, motion::Paint::Beak);
    blob(4, {0, 0.05F, -1}, {0.3F, 0.12F, 0.6F}, 35, -0.25F);
    blob(4, {0, 1.33F, 0.08F}, {0.09F, 0.24F, 0.16F}, -25, -0.2F);
    for (const float side : {-1.0F, 1.0F}) {
        blob(5, {side * 0.76F, -0.12F, -0.16F}, {0.22F, 0.42F, 0.62F}, -25, -0.25F);
        blob(4, {side * 0.31F, 0.82F, 0.68F}, {0.11F, 0.13F, 0.11F}, 0, 0, motion::Paint::Eye);
    }
    return mesh;
}

}  // namespace

Mesh meshOf(motion::Shape shape) {
    const std::vector<Ring> beveled{{0.89F, 0.5F, 1}, {1, 0, 0}, {0.89F, -0.5F, -1}};
    switch (shape) {
        case motion::Shape::Prism: return lathe(hexagonWithCutCorners(0), beveled);
        case motion::Shape::FlatPrism: return lathe(hexagonWithCutCorners(0.5F), beveled);
        case motion::Shape::Log:
            return lathe(circle(20),
                         {{0.8F, 0.5F, 1}, {1, 0.47F, 0.1F}, {1, -0.47F, -0.1F}, {0.8F, -0.5F, -1}});
        case motion::Shape::Ball: return ball(12);
        case motion::Shape::Drop: return ball(4);
        case motion::Shape::Bird: return bird();
        case motion::Shape::Tube: break;
    }
    return lathe(circle(24), {{1.04F, 0.5F, 0.95F},
                              {1.16F, 0.485F, 0.2F},
                              {1, 0.465F, -0.8F},
                              {1, 0.46F, 0},
                              {1, -0.42F, 0},
                              {0.9F, -0.47F, -0.5F},
                              {0.55F, -0.5F, -1}});
}

}  // namespace sw
