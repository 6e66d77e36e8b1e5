#include "preview/prism_geometry.h"

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include <QVector3D>

namespace sw {
namespace {

struct Vertex {
    QVector3D position;
    QVector3D normal;
};

/// A level of the outline, with the vertical part of its normal.
struct Ring {
    float radius;
    float y;
    float rise;
};

constexpr std::array<Ring, 4> kRings{
    {{0.89F, 0.5F, 1}, {1, 0.2F, 0.1F}, {1, -0.2F, -0.1F}, {0.89F, -0.5F, -1}}};
/// Each corner is cut off, which leaves two points of it.
constexpr int kPoints = 12;
constexpr float kCornerCut = 0.11F;

QVector3D outward(float sixths) {
    const float angle = sixths * std::numbers::pi_v<float> / 3;
    return {std::sin(angle), 0, std::cos(angle)};
}

std::vector<Vertex> vertices() {
    std::vector<Vertex> all;
    for (const Ring ring : kRings) {
        for (int point = 0; point < kPoints; ++point) {
            const int wholeSide = point / 2;
            const auto side = static_cast<float>(wholeSide);
            const float along = point % 2 == 0 ? kCornerCut : 1 - kCornerCut;
            const QVector3D place = outward(side) * (1 - along) + outward(side + 1) * along;
            all.push_back(
                {place * ring.radius + QVector3D(0, ring.y, 0),
                 outward(side + 0.5F) * std::sqrt(1 - ring.rise * ring.rise) + QVector3D(0, ring.rise, 0)});
        }
    }
    return all;
}

std::vector<quint16> triangles() {
    std::vector<quint16> indices;
    const auto add = [&](std::array<int, 3> corners) {
        for (const int corner : corners) indices.push_back(static_cast<quint16>(corner));
    };
    constexpr int kBottom = (kRings.size() - 1) * kPoints;
    for (int point = 1; point + 1 < kPoints; ++point) {
        add({0, point, point + 1});
        add({kBottom, kBottom + point + 1, kBottom + point});
    }
    for (int upper = 0; upper < kBottom; ++upper) {
        const int next = upper - upper % kPoints + (upper + 1) % kPoints;
        add({upper, upper + kPoints, next + kPoints});
        add({upper, next + kPoints, next});
    }
    return indices;
}

template <class T>
QByteArray bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(T))};
}

}  // namespace

PrismGeometry::PrismGeometry(QQuick3DObject* parent) : QQuick3DGeometry(parent) {
    setStride(sizeof(Vertex));
    setVertexData(bytesOf(vertices()));
    setIndexData(bytesOf(triangles()));
    addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, sizeof(QVector3D), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U16Type);
    setBounds({-1, -0.5F, -1}, {1, 0.5F, 1});
}

}  // namespace sw
