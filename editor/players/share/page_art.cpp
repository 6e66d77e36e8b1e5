#include "players/share/page_art.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QtEndian>

#include "motion/shot.h"
#include "play/scene.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"
#include "support/paint/look.h"
#include "support/paint/scene/glyph_sheet.h"
#include "support/paint/scene/shapes.h"
#include "support/paint/scene/textures.h"
#include "theme/scene_colors.h"

namespace sw {
namespace {

/// So that the page can read floats where they lie.
void alignToFloats(QByteArray& bytes, char filler) {
    bytes.append(-bytes.size() & 3, filler);
}

QJsonObject textureOf(const QImage& image, PageAssets& assets) {
    const QImage bytes = image.convertToFormat(QImage::Format_RGBA8888);
    return {{"width", bytes.width()},
            {"height", bytes.height()},
            {"pixels", assets.add({reinterpret_cast<const char*>(bytes.constBits()), bytes.sizeInBytes()})}};
}

QByteArray backgroundOf(const Asset::Contents& image) {
    constexpr QSize kLargest{1600, 1600};
    QBuffer bytes;
    imageOf(image)
        .scaled(kLargest.boundedTo({image.width, image.height}), Qt::KeepAspectRatio,
                Qt::SmoothTransformation)
        .save(&bytes, "jpeg", 82);
    return bytes.data();
}

QString shaderOf(int layer, motion::Piece piece) {
    switch (layer) {
        case motion::Pieces: return piece == motion::Piece::Liquid ? "liquid" : "sprite";
        case motion::Holders: return isHeldInGlass(piece) ? "glass" : "wood";
        case motion::Particles: return "piece";
        case motion::Glass: return "glass";
        case motion::Cards: return "card";
        default: return "wood";
    }
}

}  // namespace

QJsonArray PageAssets::add(const QByteArray& bytes) {
    if (!offsets_.contains(bytes)) {
        offsets_.insert(bytes, bytes_.size());
        alignToFloats(bytes_.append(bytes), 0);
    }
    return {offsets_[bytes], bytes.size()};
}

QByteArray PageAssets::packed(const QJsonObject& index) const {
    QByteArray text = QJsonDocument(index).toJson(QJsonDocument::Compact);
    alignToFloats(text, ' ');
    QByteArray size(4, 0);
    qToLittleEndian(static_cast<quint32>(text.size()), size.data());
    // Qt puts four bytes of its own before zlib's stream.
    return qCompress(size + text + bytes_, 6).mid(4);
}

QJsonObject artOf(const Theme& theme, PageAssets& assets) {
    QJsonObject shaders{{"vertex", QString::fromStdString(readTextFile(":/page/piece.vert"))}};
    for (const QString name : {"piece", "sprite", "liquid", "wood", "glass", "card"})
        shaders[name] = QString::fromStdString(readTextFile(":/page/" + name + ".frag"));
    QJsonObject colors;
    for (const SceneColor& each : kSceneColors)
        colors[QString::fromUtf8(each.key)] = look::colorOf(each.in(theme)).name();
    const auto& matcap = theme.matcap.contents;
    QJsonObject art{{"shaders", shaders},
                    {"colors", colors},
                    {"fontFamily", QString::fromStdString(theme.fontFamily)},
                    {"matcap", textureOf(matcap ? lightOf(imageOf(*matcap)) : honeyMatcap(), assets)},
                    {"glyphs", textureOf(glyphSheet({}, false), assets)}};
    if (theme.font.contents) art["font"] = assets.add(QByteArray::fromStdString(theme.font.contents->bytes));
    if (theme.background.contents) art["background"] = assets.add(backgroundOf(*theme.background.contents));
    return art;
}

QJsonObject artOf(const Level& level, const Theme& theme, PageAssets& assets) {
    const motion::Stage stage = clipOf(Board(level), std::nullopt, theme.feel).stage();
    QJsonArray layers;
    for (int layer = 0; layer < motion::kLayers; ++layer) {
        const Mesh mesh = meshOf(meshFormOf(layer, stage, theme));
        layers << QJsonObject{{"vertices", assets.add(bytesOf(mesh.vertices))},
                              {"indices", assets.add(bytesOf(mesh.indices))},
                              {"shader", shaderOf(layer, stage.piece)}};
    }
    const ThemeColors shown = theme.colorsFor(infoOf(level).palette);
    QJsonArray colors;
    for (const ThemeColor& color : shown) {
        QJsonObject own{{"css", look::colorOf(color.color).name()},
                        {"symbol", textureOf(markOf(color, true), assets)}};
        if (color.sprite.atlas) own["sprite"] = textureOf(markOf(color, false), assets);
        colors << own;
    }
    const QVector3D place = spritePlaceOf(stage.piece);
    return {{"layers", layers},
            {"colors", colors},
            {"palette", textureOf(paletteImage(shown, theme), assets)},
            {"spritePlace", QJsonArray{place.x(), place.y(), place.z()}}};
}

}  // namespace sw
