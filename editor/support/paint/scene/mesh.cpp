#include "support/paint/scene/mesh.h"

#include <cmath>
#include <numbers>

namespace sw {

void Mesh::add(const Mesh& part, const Placement& place) {
    for (const quint16 index : part.indices) indices.push_back(static_cast<quint16>(index + vertices.size()));
    for (const Vertex& vertex : part.vertices) {
        vertices.push_back(
            {place.center + place.turn * (vertex.position * place.size),
             place.turn * (vertex.normal / place.size).normalized(), vertex.tint + place.tint,
             place.paint == motion::Paint::Own ? vertex.paint : static_cast<float>(place.paint)});
    }
}

namespace solids {

constexpr float kPi = std::numbers::pi_v<float>;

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

std::vector<Spoke> hexagonWithRoundCorners(float firstCorner) {
    const std::vector<Spoke> cut = hexagonWithCutCorners(firstCorner);
    std::vector<Spoke> spokes;
    for (std::size_t side = 0; side < cut.size(); side += 2) {
        const QVector3D corner = toward((firstCorner + static_cast<float>(side) / 2) / 6);
        spokes.insert(spokes.end(), {{corner * 0.972F, corner}, cut[side], cut[side + 1]});
    }
    return spokes;
}

std::vector<Spoke> boxWithCutCorners() {
    std::vector<Spoke> spokes;
    for (const float side : {1.0F, -1.0F}) {
        spokes.insert(spokes.end(), {{{-0.96F * side, 0, side}, {0, 0, side}},
                                     {{0.96F * side, 0, side}, {0, 0, side}},
                                     {{0.99F * side, 0, 0.94F * side}, {0.7F * side, 0, 0.7F * side}},
                                     {{side, 0, 0.8F * side}, {side, 0, 0}},
                                     {{side, 0, -0.8F * side}, {side, 0, 0}},
                                     {{0.99F * side, 0, -0.94F * side}, {0.7F * side, 0, -0.7F * side}}});
    }
    return spokes;
}

Mesh lathe(const std::vector<Spoke>& spokes, const std::vector<Ring>& rings) {
    Mesh mesh;
    for (const Ring ring : rings) {
        for (const Spoke spoke : spokes) {
            mesh.vertices.push_back(
                {spoke.place * ring.radius + QVector3D(0, ring.y, 0),
                 spoke.outward * std::sqrt(1 - ring.rise * ring.rise) + QVector3D(0, ring.rise, 0), ring.tint,
                 static_cast<float>(ring.paint)});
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

Mesh card() {
    Mesh mesh{{}, {0, 1, 2, 0, 2, 3}};
    for (const QVector3D corner : {QVector3D(-1, -1, 0), {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}})
        mesh.vertices.push_back({corner, {0, 0, 1}});
    return mesh;
}

}  // namespace solids
}  // namespace sw
