#include <cmath>

#include "support/paint/scene/shapes.h"

namespace sw {
namespace {

using motion::Paint;
using namespace solids;

/// About z, or about another axis.
QQuaternion turnedBy(float degrees, QVector3D axis = {0, 0, 1}) {
    return QQuaternion::fromAxisAndAngle(axis, degrees);
}

/// These two reach 1 from their center along each axis.
Mesh block() {
    return lathe(boxWithCutCorners(), {{0.9F, 1, 1}, {1, 0.8F, 0.3F}, {1, -0.8F, -0.1F}, {0.9F, -1, -1}});
}

Mesh rod() {
    return lathe(circle(10), {{0.75F, 1, 1}, {1, 0.92F, 0.1F}, {1, -0.92F, -0.1F}, {0.75F, -1, -1}});
}

/// A ring of radius 1 that faces +z, from +x counterclockwise for so many turns.
Mesh hoop(float thickness, float turns) {
    constexpr int kJoints = 14;
    Mesh mesh = lathe(circle(8), std::vector<Ring>(kJoints + 1, {thickness, 0, 0}));
    for (int index = 0; Mesh::Vertex& vertex : mesh.vertices) {
        const int joint = kJoints - index++ / 8;
        const QQuaternion turn = turnedBy(360 * turns * static_cast<float>(joint) / kJoints);
        vertex.position = turn * (vertex.position + QVector3D(1, 0, 0));
        vertex.normal = turn * vertex.normal;
    }
    return mesh;
}

/// Pale boards with dark gaps, on a dark plate, so that they show on a board of any color.
Mesh boards(float corner) {
    Mesh mesh;
    mesh.add(lathe(hexagonWithCutCorners(corner), {{0.96F, 0.2F, 1}, {1, 0.16F, 0.2F}, {1, 0, 0}}),
             {.tint = -0.72F});
    const QQuaternion turn = turnedBy(60 * corner + 90, {0, 1, 0});
    for (const float row : {-1.0F, 0.0F, 1.0F}) {
        const float reach = row == 0 ? 0.84F : 0.6F;
        mesh.add(block(),
                 {turn * QVector3D(0, 0.24F, 0.52F * row), {reach, 0.12F, 0.225F}, turn, row * 0.07F});
        for (const float end : {-1.0F, 1.0F})
            mesh.add(ball(2), {turn * QVector3D(end * (reach - 0.16F), 0.36F, 0.52F * row),
                               {0.07F, 0.03F, 0.07F},
                               {},
                               0,
                               Paint::Iron});
    }
    return mesh;
}

/// Tall blades stand at the rim, clear of a stack; the short ones within vanish under its first tile.
Mesh turf(float corner) {
    Mesh mesh;
    mesh.add(lathe(hexagonWithCutCorners(corner), {{0.93F, 0.02F, 1}, {1, -0.06F, 0.3F}}), {.tint = -0.2F});
    const Mesh blade =
        lathe(circle(3), {{0, 1, 0.8F, 0.35F}, {0.8F, 0.45F, 0.6F, 0.1F}, {1, 0, 0.5F, -0.15F}});
    for (int index = 0; index < 18; ++index) {
        const bool isAtTheRim = index < 6;
        const auto number = static_cast<float>(index);
        const QVector3D root = isAtTheRim ? toward((corner + number) / 6) * 0.91F
                                          : toward(0.382F * number) * (0.2F * std::sqrt(number - 5.5F));
        for (const float lean : {-32.0F, 0.0F, 32.0F})
            mesh.add(blade, {root + QVector3D(-lean / 500, 0, 0),
                             {0.075F, isAtTheRim ? 0.42F : 0.135F, 0.075F},
                             turnedBy(lean)});
    }
    return mesh;
}

/// Each side is flat, and of another lightness.
Mesh crystal() {
    constexpr int kSides = 5;
    Mesh mesh;
    for (int side = 0; side < kSides; ++side) {
        const auto spoke = [side](float along) {
            return toward((static_cast<float>(side) + along) / kSides);
        };
        const float tint = side % 2 == 0 ? 0.35F : -0.1F;
        const auto first = static_cast<int>(mesh.vertices.size());
        const QVector3D up(0, 1, 0);
        for (const QVector3D corner :
             {spoke(0) * 0.8F - up, spoke(1) * 0.8F - up, spoke(1) + up / 2, spoke(0) + up / 2, up})
            mesh.vertices.push_back(
                {corner, (spoke(0.5F) + up * 0.7F).normalized(), corner == up ? 0.9F : tint});
        for (const int corner : {0, 1, 2, 0, 2, 3, 3, 2, 4})
            mesh.indices.push_back(static_cast<quint16>(first + corner));
    }
    return mesh;
}

void addFuse(Mesh& mesh, QVector3D from) {
    mesh.add(hoop(0.2F, 0.25F), {from - QVector3D(0.3F, 0, 0), {0.3F, 0.3F, 0.3F}, {}, 0, Paint::Pine});
    for (const float degrees : {0.0F, 60.0F, 120.0F})
        mesh.add(
            ball(2),
            {from + QVector3D(-0.34F, 0.3F, 0), {0.3F, 0.09F, 0.09F}, turnedBy(degrees), 0.1F, Paint::Gold});
}

Mesh dynamite() {
    Mesh upright;
    for (const float side : {-1.0F, 0.0F, 1.0F})
        upright.add(rod(), {{0.42F * side, -0.15F, side == 0 ? 0.18F : 0}, {0.25F, 0.72F, 0.25F}});
    upright.add(rod(), {{0, -0.15F, 0.04F}, {0.72F, 0.14F, 0.44F}, {}, 0, Paint::Eye});
    addFuse(upright, {0, 0.55F, 0.18F});
    Mesh mesh;
    mesh.add(upright, {.turn = turnedBy(-18)});
    return mesh;
}

Mesh bomb() {
    Mesh mesh;
    mesh.add(ball(8), {{0, -0.2F, 0}, {0.8F, 0.8F, 0.8F}, {}, -0.35F});
    mesh.add(rod(), {{0, 0.6F, 0}, {0.24F, 0.12F, 0.24F}, {}, 0, Paint::Steel});
    addFuse(mesh, {0, 0.7F, 0});
    return mesh;
}

/// Folds that hang from a pole, longer toward the sides.
Mesh valance() {
    Mesh mesh;
    for (int fold = -2; fold <= 2; ++fold) {
        const auto aside = static_cast<float>(fold);
        const float length = 0.6F + 0.06F * aside * aside;
        mesh.add(
            lathe(circle(10), {{0.7F, 1, 0.3F}, {1, -0.7F, 0.2F}, {0.85F, -0.92F, -0.3F}, {0.4F, -1, -1}}),
            {{0.4F * aside, 0.62F - length, 0}, {0.26F, length, 0.26F}, {}, fold % 2 == 0 ? 0 : -0.12F});
    }
    mesh.add(rod(), {{0, 0.66F, 0.1F}, {0.13F, 1, 0.2F}, turnedBy(90), 0, Paint::Steel});
    return mesh;
}

Mesh bricks() {
    Mesh mesh;
    mesh.add(block(), {{0, 0, -0.08F}, {0.96F, 0.84F, 0.2F}, {}, -0.15F, Paint::White});
    for (const float x : {-0.5F, 0.5F}) {
        for (const float y : {-0.6F, 0.6F})
            mesh.add(block(), {{x, y, 0}, {0.46F, 0.26F, 0.25F}, {}, x * y / 3});
        mesh.add(block(), {{1.5F * x, 0, 0}, {0.22F, 0.26F, 0.25F}});
    }
    mesh.add(block(), {{}, {0.46F, 0.26F, 0.25F}});
    return mesh;
}

Mesh padlock() {
    Mesh mesh;
    mesh.add(hoop(0.26F, 0.5F), {{0, 0.22F, 0}, {0.5F, 0.62F, 0.5F}, {}, -0.1F, Paint::Steel});
    mesh.add(block(), {{0, -0.35F, 0}, {0.8F, 0.62F, 0.3F}});
    mesh.add(ball(4), {{0, -0.2F, 0.3F}, {0.2F, 0.2F, 0.06F}, {}, 0, Paint::Eye});
    mesh.add(block(), {{0, -0.5F, 0.3F}, {0.09F, 0.24F, 0.04F}, {}, 0, Paint::Eye});
    return mesh;
}

/// With a dark one just behind it, so that it shows on a piece of its own color.
Mesh doorKey() {
    Mesh mesh;
    for (const float rim : {0.0F, 0.07F}) {
        const Paint paint = rim > 0 ? Paint::Eye : Paint::Own;
        const float z = -2.4F * rim;
        mesh.add(hoop(0.42F + 3 * rim, 1), {{0, 0.52F, z}, {0.33F, 0.33F, 0.25F}, {}, 0, paint});
        mesh.add(rod(), {{0, -0.36F, z}, {0.12F + rim, 0.6F + rim, 0.1F}, {}, 0, paint});
        for (const float y : {-0.5F, -0.82F})
            mesh.add(block(), {{0.24F, y, z}, {0.2F + rim, 0.09F + rim, 0.07F}, {}, 0, paint});
    }
    return mesh;
}

}  // namespace

Mesh meshOfMark(motion::Shape shape, bool hasFlatTops) {
    const float corner = hasFlatTops ? 0.5F : 0;
    switch (shape) {
        case motion::Shape::Boards: return boards(corner);
        case motion::Shape::Turf: return turf(corner);
        case motion::Shape::Crystal: return crystal();
        case motion::Shape::Dynamite: return dynamite();
        case motion::Shape::Valance: return valance();
        case motion::Shape::Bricks: return bricks();
        case motion::Shape::Padlock: return padlock();
        case motion::Shape::Key: return doorKey();
        default: return bomb();
    }
}

}  // namespace sw
