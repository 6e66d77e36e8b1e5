#include "support/paint/scene/art_drawing.h"

#include <cmath>

#include <QPainter>

#include "support/files/theme_file.h"
#include "support/paint/scene/bottle_inside.h"

namespace sw {
namespace {

QVector3D vectorOf(const std::array<float, 3>& values) {
    return {values[0], values[1], values[2]};
}

/// What a model of that size is divided by. A ball, a bird or a mark keeps its proportions; what stacks or
/// holds is made as high as its place.
QVector3D unitFor(motion::Shape shape, QVector3D size) {
    using enum motion::Shape;
    const float longest = std::max({size.x(), size.y(), size.z()});
    for (int axis = 0; axis < 3; ++axis) size[axis] = std::max(size[axis], longest / 100);
    const float across = std::max(size.x(), size.z()) / 2;
    if (shape == Shelf) return size * QVector3D(0.5F, 1, 0.5F);
    if (shape == Boards || shape == Turf)
        return {across, std::max(across, size.y() / (shape == Turf ? 0.2F : 1)), across};
    if (shape == Ball || shape == Bird || shape == Card || shape >= Crystal)
        return QVector3D(1, 1, 1) * longest / 2;
    return {across, size.y(), across};
}

bool isTintedIn(const LayerForm& form, const std::string& material) {
    return std::ranges::count(form.tinted, material) > 0;
}

/// A tinted material has no hue of its own. The lightest gets the palette's color, and darker ones stay
/// darker.
std::vector<Linear> colorsOfMaterials(const LayerForm& form) {
    const std::vector<Model::Material>& materials = form.art->model.materials;
    double lightest = 0;
    for (const Model::Material& material : materials) {
        if (isTintedIn(form, material.name))
            lightest = std::max<double>(lightest, std::ranges::max(material.color));
    }
    std::vector<Linear> colors;
    colors.reserve(materials.size());
    for (const Model::Material& material : materials) {
        const double gray = lightest > 0 ? std::ranges::max(material.color) / lightest : 1;
        colors.push_back(isTintedIn(form, material.name)
                             ? Linear{gray, gray, gray}
                             : Linear{material.color[0], material.color[1], material.color[2]});
    }
    return colors;
}

/// Returns each material's cell, from 1; 0 for one without a texture.
std::vector<int> paintSheet(const LayerForm& form, LayerDrawing& drawing) {
    // Glass must show what is in it, so an opaque texture only colors it.
    constexpr double kOpacityOnGlass = 0.12;
    const std::vector<Model::Material>& materials = form.art->model.materials;
    const auto textures =
        std::ranges::count_if(materials, [](const Model::Material& each) { return each.width > 0; });
    const int across = std::max(1, static_cast<int>(std::ceil(std::sqrt(textures))));
    const int side = textures == 0                                       ? 1
                     : across == 1 && form.shape != motion::Shape::Shelf ? 512
                                                                         : 1024 / across;
    drawing.style = {static_cast<float>(across), form.blends ? 1.0F : 0, 0};
    drawing.sheet = QImage(across * side, across * side, QImage::Format_ARGB32_Premultiplied);
    drawing.sheet.fill(Qt::transparent);
    QPainter painter(&drawing.sheet);
    std::vector<int> cells(materials.size());
    for (int cell = 0, index = 0; const Model::Material& material : materials) {
        cells[index++] = material.width > 0 ? cell + 1 : 0;
        if (material.width == 0) continue;
        QImage texture(reinterpret_cast<const uchar*>(material.pixels.data()), material.width,
                       static_cast<int>(material.pixels.size()) / material.width, QImage::Format_ARGB32);
        if (material.isOpaque) texture = texture.convertToFormat(QImage::Format_RGB32);
        painter.setOpacity(material.isOpaque && form.blends ? kOpacityOnGlass : 1);
        // A tiny texture is a table of colors, which must not run together.
        painter.drawImage(
            cell % across * side, cell / across * side,
            texture.scaled(side, side, Qt::IgnoreAspectRatio,
                           material.width <= 64 ? Qt::FastTransformation : Qt::SmoothTransformation));
        ++cell;
    }
    return cells;
}

LayerDrawing drawingOfModel(const LayerForm& form) {
    const Model& model = form.art->model;
    LayerDrawing drawing{fittedMeshOf(form)};
    const std::vector<int> cells = paintSheet(form, drawing);
    const std::vector<Linear> colors = colorsOfMaterials(form);
    for (std::size_t index = 0; const Model::Corner& corner : model.corners) {
        Mesh::Vertex& vertex = drawing.mesh.vertices[index++];
        const Linear& base = colors[corner.material];
        const Rgb color =
            toRgb(Linear{base[0] * corner.color[0], base[1] * corner.color[1], base[2] * corner.color[2]});
        vertex.color = QVector3D(color.red, color.green, color.blue) / 255;
        vertex.tint = isTintedIn(form, model.materials[corner.material].name) ? 1 : 0;
        vertex.paint = static_cast<float>(cells[corner.material]);
        vertex.uv = {corner.uv[0], corner.uv[1]};
    }
    return drawing;
}

LayerDrawing drawingOfImage(const LayerForm& form) {
    const QImage image = imageOf(*form.art);
    const bool isShelf = form.shape == motion::Shape::Shelf;
    const QSizeF size = isShelf ? QSizeF(1, 1) : QSizeF(image.size()).scaled(1, 1, Qt::KeepAspectRatio);
    LayerDrawing drawing{
        solids::card(),
        image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
            .scaled(isShelf ? 1024 : 256, 256, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
        {1, 0, 1}};
    for (Mesh::Vertex& vertex : drawing.mesh.vertices) {
        // Short of the edge, past which it would repeat.
        vertex.uv = QVector2D(0.5F, 0.5F) + vertex.position.toVector2D() * QVector2D(0.499F, -0.499F);
        vertex.position *= QVector3D(static_cast<float>(size.width()), static_cast<float>(size.height()), 1);
        vertex.color = {1, 1, 1};
        vertex.tint = form.tinted.empty() ? 0 : 1;
        vertex.paint = 1;
    }
    return drawing;
}

}  // namespace

Mesh fittedMeshOf(const LayerForm& form) {
    using motion::Shape;
    const bool turnsWithTheCells = form.shape == Shape::Tile || form.shape == Shape::Cell ||
                                   form.shape == Shape::Boards || form.shape == Shape::Turf;
    const QQuaternion turn = QQuaternion::fromEulerAngles(0, form.hasFlatTops && turnsWithTheCells ? 30 : 0,
                                                          form.shape == Shape::Branch ? -90 : 0);
    Mesh mesh{{}, form.art->model.indices};
    mesh.vertices.reserve(form.art->model.corners.size());
    QVector3D low(HUGE_VALF, HUGE_VALF, HUGE_VALF);
    QVector3D high = -low;
    for (const Model::Corner& corner : form.art->model.corners) {
        const QVector3D place = turn * vectorOf(corner.position);
        mesh.vertices.push_back({place, turn * vectorOf(corner.normal)});
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], place[axis]);
            high[axis] = std::max(high[axis], place[axis]);
        }
    }
    QVector3D middle = (low + high) / 2;
    QVector3D size = high - low;
    if (form.shape == Shape::Boards || form.shape == Shape::Turf) middle.setY(low.y());
    if (form.shape == Shape::Bottle || form.shape == Shape::Liquid) {
        // Liquid is poured along the axis.
        const QVector3D off = (mouthOf(mesh).center - middle) * QVector3D(1, 0, 1);
        middle += off;
        size += 2 * QVector3D(std::abs(off.x()), 0, std::abs(off.z()));
    }
    const QVector3D unit = unitFor(form.shape, size);
    for (Mesh::Vertex& vertex : mesh.vertices) vertex.position = (vertex.position - middle) / unit;
    return mesh;
}

LayerDrawing drawingOfArt(const LayerForm& form) {
    LayerDrawing drawing = form.art->isImage() ? drawingOfImage(form) : drawingOfModel(form);
    // It stays premultiplied on its way to the shader, so that edges blend without a dark fringe.
    drawing.sheet.reinterpretAsFormat(QImage::Format_ARGB32);
    return drawing;
}

}  // namespace sw
