#pragma once

#include <QImage>

#include "motion/shot.h"
#include "support/paint/pieces.h"
#include "support/paint/scene/mesh.h"

namespace sw {

/// What a layer of the scene draws, and how. The preview and the shared page both go by it.
struct LayerForm {
    /// The order in which those that blend are drawn, and all are where there is no depth buffer.
    enum Pass { Floor, Holder, Solid, Glass, Picture, Sign };

    motion::Shape shape = motion::Shape::Drop;
    bool hasFlatTops = false;
    /// An artist's model or image, which is fitted into the shape's room. For liquid, its bottle.
    std::shared_ptr<const Asset::Contents> art;
    std::vector<std::string> tinted;

    /// The names of its two files in `resources/shaders`.
    std::string_view vertexShader = "piece";
    std::string_view fragmentShader = "piece";
    Pass pass = Solid;
    bool blends = false;
    bool writesDepth = true;
    bool showsInside = false;
    /// Whether **Light the Pieces** bears on it.
    bool isOfPieces = false;
    /// Whether a sprite lies flat on it, how far that is lowered, and half its side. By default it misses.
    QVector3D spritePlace{0, 9, 1};

    friend bool operator==(const LayerForm&, const LayerForm&) = default;
};

/// `colors` are the level's.
LayerForm layerFormOf(int layer, const motion::Stage& stage, const Theme& theme, const ThemeColors& colors);
motion::OwnArt ownArtOf(const Theme& theme, const ThemeColors& colors);

struct LayerDrawing {
    Mesh mesh;
    /// An artist's textures, in a square grid; null for a built-in shape.
    QImage sheet;
    /// For the shader: the sheet's cells to a side, whether it is glass, and whether it is an image.
    QVector3D style;
};

LayerDrawing drawingOf(const LayerForm& form);

}  // namespace sw
