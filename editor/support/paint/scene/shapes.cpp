#include "support/paint/scene/shapes.h"

#include <cmath>
#include <numbers>

#include <QQuaternion>

#include "motion/scene_builder.h"

namespace sw {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

/// A level of a shape's profile, with the vertical part of its normal.
struct Ring {
    float radius;
    float y;
    float rise;
    float tint = 0;
    motion::Paint paint = motion::Paint::Own;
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

/// With one more point in each corner, which the light then rounds.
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

/// The rings go from the top down. One that faces straight up or down at an end is filled in.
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

Mesh nut() {
    Mesh mesh = lathe(hexagonWithCutCorners(0.5F), {{0.8F, 0.5F, 1},
                                                    {0.9F, 0.46F, 0.75F},
                                                    {1, 0.3F, 0.15F},
                                                    {1, -0.3F, -0.1F},
                                                    {0.86F, -0.5F, -0.8F, -0.2F},
                                                    {0.8F, -0.5F, -1, -0.2F}});
    const Mesh hole = lathe(circle(16), {{0.44F, 0.51F, 1, -0.7F}, {0.53F, 0.51F, 0.9F, -0.15F}});
    for (const quint16 index : hole.indices)
        mesh.indices.push_back(static_cast<quint16>(index + mesh.vertices.size()));
    mesh.vertices.insert(mesh.vertices.end(), hole.vertices.begin(), hole.vertices.end());
    return mesh;
}

Mesh bolt() {
    constexpr int kThreads = 18;
    std::vector<Ring> rings{{0.7F, 0.5F, 1}};
    for (int thread = 0; thread < kThreads; ++thread) {
        const float top = 0.49F - static_cast<float>(thread) / kThreads;
        rings.insert(rings.end(), {{0.8F, top, 0.6F, -0.1F},
                                   {1, top - 0.4F / kThreads, 0.4F, 0.15F},
                                   {0.8F, top - 0.9F / kThreads, -0.6F, -0.45F}});
    }
    return lathe(circle(12), rings);
}

Mesh builtInMesh(motion::Shape shape, bool hasFlatTops) {
    using enum motion::Shape;
    const float corner = hasFlatTops ? 0.5F : 0;
    switch (shape) {
        case Tile:
            return lathe(hexagonWithRoundCorners(corner), {{0.82F, 0.5F, 1},
                                                           {0.94F, 0.38F, 0.72F},
                                                           {1, 0, 0.1F},
                                                           {0.94F, -0.4F, -0.6F, -0.12F},
                                                           {0.82F, -0.5F, -1}});
        case Cell:
            return lathe(hexagonWithRoundCorners(corner),
                         {{0.78F, 0.5F, 1, 0, motion::Paint::Empty}, {0.88F, 0.5F, 0.999F}, {1, 0.3F, 0.9F}});
        case Prism:
            return lathe(hexagonWithCutCorners(corner),
                         {{0.89F, 0.5F, 1}, {1, 0.2F, 0.2F}, {0.97F, -0.4F, -0.3F}, {0.89F, -0.5F, -1}});
        case Nut: return nut();
        case Log:
            return lathe(circle(20),
                         {{0.86F, 0.5F, 1}, {1, 0.44F, 0.1F}, {1, -0.47F, -0.1F}, {0.8F, -0.5F, -1}});
        case Bolt: return bolt();
        case Bottle:
            return lathe(circle(28), {{0.46F, 0.5F, 0.95F},
                                      {0.62F, 0.497F, 0.7F},
                                      {0.68F, 0.48F, 0},
                                      {0.62F, 0.463F, -0.7F},
                                      {0.53F, 0.456F, -0.2F},
                                      {0.53F, 0.415F, 0.1F},
                                      {0.64F, 0.38F, 0.6F},
                                      {0.87F, 0.342F, 0.6F},
                                      {0.98F, 0.308F, 0.25F},
                                      {1, 0.28F, 0},
                                      {1, -0.42F, 0},
                                      {0.97F, -0.465F, -0.35F},
                                      {0.86F, -0.492F, -0.75F},
                                      {0.6F, -0.5F, -1}});
        case Liquid:
            return lathe(circle(24), {{0.5F, 0.5F, 0},
                                      {0.5F, 0.4F, 0.1F},
                                      {0.62F, 0.365F, 0.6F},
                                      {0.87F, 0.325F, 0.6F},
                                      {0.98F, 0.292F, 0.2F},
                                      {1, 0.265F, 0},
                                      {1, -0.46F, 0},
                                      {0.95F, -0.495F, -0.4F},
                                      {0.76F, -0.52F, -1}});
        case Shelf:
            return lathe(boxWithCutCorners(), {{0.985F, 0.5F, 1},
                                               {1, 0.3F, 0.3F, 0.1F},
                                               {1, -0.3F, -0.1F, -0.12F},
                                               {0.985F, -0.5F, -1, -0.3F}});
        case Ball: return ball(12);
        case Drop: return ball(4);
        case Bird: return bird();
        case Card:
            return {{{{-1, -1, 0}, {0, 0, 1}},
                     {{1, -1, 0}, {0, 0, 1}},
                     {{1, 1, 0}, {0, 0, 1}},
                     {{-1, 1, 0}, {0, 0, 1}}},
                    {0, 1, 2, 0, 2, 3}};
        case Tube: break;
    }
    return lathe(circle(24), {{1.04F, 0.5F, 0.95F},
                              {1.16F, 0.485F, 0.2F},
                              {1, 0.465F, -0.8F},
                              {1, 0.46F, 0},
                              {1, -0.42F, 0},
                              {0.9F, -0.47F, -0.5F},
                              {0.55F, -0.5F, -1}});
}

Mesh meshInPlaceOf(motion::Shape shape, const Model& model, bool hasFlatTops, bool liesDown) {
    const QQuaternion turn = QQuaternion::fromEulerAngles(0, hasFlatTops ? 30 : 0, liesDown ? -90 : 0);
    Mesh mesh{{}, model.indices};
    QVector3D low(HUGE_VALF, HUGE_VALF, HUGE_VALF);
    QVector3D high = -low;
    for (const auto& [position, normal, tint] : model.corners) {
        const QVector3D place = turn * QVector3D(position[0], position[1], position[2]);
        mesh.vertices.push_back({place, turn * QVector3D(normal[0], normal[1], normal[2]), tint});
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], place[axis]);
            high[axis] = std::max(high[axis], place[axis]);
        }
    }
    // A ball or a bird keeps its proportions. What stacks or holds is made as high as its place.
    const QVector3D size = high - low;
    const float longest = std::max({size.x(), size.y(), size.z()});
    const float across = std::max({size.x(), size.z(), longest / 100}) / 2;
    const bool isRound = shape == motion::Shape::Ball || shape == motion::Shape::Bird;
    const QVector3D unit = isRound ? QVector3D(1, 1, 1) * longest / 2
                                   : QVector3D(across, std::max(size.y(), longest / 100), across);
    for (Mesh::Vertex& vertex : mesh.vertices) vertex.position = (vertex.position - (low + high) / 2) / unit;
    return mesh;
}

}  // namespace

MeshForm meshFormOf(int layer, const motion::Stage& stage, const Theme& theme) {
    using enum motion::Piece;
    MeshForm form{motion::SceneBuilder::shapeOf(layer, stage.piece), stage.hasFlatTops};
    if (layer == motion::Pieces && stage.piece != Liquid) form.model = theme.pieceModel.contents;
    if (layer == motion::Holders)
        form.model = (stage.piece == Tile ? theme.cellModel : theme.containerModel).contents;
    form.liesDown = layer == motion::Holders && stage.piece == Bird;
    return form;
}

Mesh meshOf(const MeshForm& form) {
    return form.model ? meshInPlaceOf(form.shape, form.model->model, form.hasFlatTops, form.liesDown)
                      : builtInMesh(form.shape, form.hasFlatTops);
}

QVector3D spritePlaceOf(motion::Piece piece) {
    // Liquid and nuts have cards instead.
    constexpr std::array<QVector3D, 5> kPlaces{
        {{1, 0, 0.56F}, {0, 0, 0.66F}, {0, 0.3F, 0.44F}, {0, 9, 1}, {0, 9, 1}}};
    return kPlaces.at(static_cast<std::size_t>(piece));
}

}  // namespace sw
