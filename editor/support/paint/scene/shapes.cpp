#include "support/paint/scene/shapes.h"

#include <cmath>

namespace sw {
namespace {

using namespace solids;

/// Its wings, tail and crest move, and so are not part of it.
Mesh bird() {
    Mesh mesh;
    mesh.add(ball(8), {{0, -0.15F, 0}, {0.84F, 0.85F, 0.9F}});
    mesh.add(ball(8), {{0, 0.68F, 0.2F}, {0.64F, 0.6F, 0.62F}});
    mesh.add(ball(6), {{0, -0.28F, 0.42F}, {0.56F, 0.58F, 0.54F}, {}, 0.45F});
    mesh.add(ball(4), {{0, 0.6F, 0.86F},
                       {0.17F, 0.13F, 0.3F},
                       QQuaternion::fromAxisAndAngle(1, 0, 0, 10),
                       0,
                       motion::Paint::Beak});
    for (const float side : {-1.0F, 1.0F}) {
        mesh.add(ball(4), {{side * 0.3F, 0.83F, 0.63F}, {0.17F, 0.19F, 0.13F}, {}, 0, motion::Paint::White});
        mesh.add(ball(3), {{side * 0.31F, 0.83F, 0.72F}, {0.1F, 0.12F, 0.09F}, {}, 0, motion::Paint::Eye});
        mesh.add(ball(2), {{side * 0.28F, -0.98F, 0.25F}, {0.14F, 0.1F, 0.26F}, {}, 0, motion::Paint::Beak});
    }
    return mesh;
}

/// It lies along y, with +x upward.
Mesh branch() {
    constexpr int kJoints = 10;
    std::vector<Ring> rings(kJoints + 1);
    for (int joint = 0; joint <= kJoints; ++joint) {
        const float along = static_cast<float>(joint) / kJoints;
        rings[joint] = {0.45F + 0.7F * (1 - along) + 0.9F * std::pow(1 - along, 8.0F), 0.5F - along,
                        joint == kJoints ? -1.0F : 0, joint % 3 == 1 ? -0.12F : 0};
    }
    Mesh mesh = lathe(circle(10), rings);
    for (Mesh::Vertex& vertex : mesh.vertices) {
        const float y = vertex.position.y();
        vertex.position += QVector3D(0.3F * std::sin(11 * y) - 0.6F * y, 0, 0);
    }
    return mesh;
}

Mesh stream() {
    return lathe(circle(12),
                 {{0.6F, 0.5F, 1}, {1, 0.46F, 0.2F}, {0.72F, 0.3F, -0.1F}, {0.52F, 0, 0}, {0.36F, -0.5F, 0}});
}

Mesh nut() {
    Mesh mesh = lathe(hexagonWithCutCorners(0.5F), {{0.8F, 0.5F, 1},
                                                    {0.9F, 0.46F, 0.75F},
                                                    {1, 0.3F, 0.15F},
                                                    {1, -0.3F, -0.1F},
                                                    {0.86F, -0.5F, -0.8F, -0.2F},
                                                    {0.8F, -0.5F, -1, -0.2F}});
    mesh.add(lathe(circle(16), {{0.44F, 0.51F, 1, -0.7F}, {0.53F, 0.51F, 0.9F, -0.15F}}), {});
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

}  // namespace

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
            return lathe(circle(24), {{0.44F, 0.5F, 0},
                                      {0.44F, 0.405F, 0.1F},
                                      {0.55F, 0.372F, 0.6F},
                                      {0.77F, 0.333F, 0.6F},
                                      {0.87F, 0.302F, 0.2F},
                                      {0.89F, 0.277F, 0},
                                      {0.89F, -0.42F, 0},
                                      {0.84F, -0.452F, -0.4F},
                                      {0.67F, -0.475F, -1}});
        case Shelf:
            return lathe(boxWithCutCorners(), {{0.985F, 0.5F, 1},
                                               {1, 0.3F, 0.3F, 0.1F},
                                               {1, -0.3F, -0.1F, -0.12F},
                                               {0.985F, -0.5F, -1, -0.3F}});
        case Ball: return ball(12);
        case Drop: return ball(4);
        case Bird: return bird();
        case Card: return card();
        case Branch: return branch();
        case Stream: return stream();
        case Oval: return ball(4);
        case Tube: break;
        default: return meshOfMark(shape, hasFlatTops);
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
