#include "players/share/page_art.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QtEndian>

#include "play/scene.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"
#include "support/paint/look.h"
#include "support/paint/scene/glyph_sheet.h"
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

/// Marks only ever go during play, so a level never needs the layer of one that it starts without.
bool isEverShown(int layer, const motion::Stage& stage, const LayerForm& form) {
    if (layer >= motion::kFirstOwnPiece) return form.art != nullptr;
    return layer < motion::FirstMark ||
           std::ranges::any_of(
               stage.marks,
               [layer](const Mark& mark) {
                   return markKindOf(mark.property->key) == MarkKind{layer - motion::FirstMark};
               });
}

QJsonArray arrayOf(QVector3D vector) {
    return {vector.x(), vector.y(), vector.z()};
}

}  // namespace

QJsonArray PageAssets::add(const QByteArray& bytes) {
    if (!offsets_.contains(bytes)) {
        offsets_.insert(bytes, bytes_.size());
        alignToFloats(bytes_.append(bytes), 0);
    }
    return {offsets_[bytes], bytes.size()};
}

int PageAssets::add(const LayerForm& form) {
    const auto known = std::ranges::find(forms_, form);
    if (known != forms_.end()) return static_cast<int>(known - forms_.begin());
    const LayerDrawing drawing = drawingOf(form);
    QJsonObject layer{{"vertices", add(bytesOf(drawing.mesh.vertices))},
                      {"indices", add(bytesOf(drawing.mesh.indices))},
                      {"vertexShader", QString::fromUtf8(form.vertexShader) + ".vert"},
                      {"fragmentShader", QString::fromUtf8(form.fragmentShader) + ".frag"},
                      {"pass", form.pass},
                      {"blends", form.blends},
                      {"writesDepth", form.writesDepth},
                      {"showsInside", form.showsInside},
                      {"spritePlace", arrayOf(form.spritePlace)},
                      {"artStyle", arrayOf(drawing.style)}};
    if (!drawing.sheet.isNull()) layer["sheet"] = textureOf(drawing.sheet, *this);
    layers_ << layer;
    forms_.push_back(form);
    return static_cast<int>(forms_.size()) - 1;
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
    QJsonObject shaders;
    for (const QJsonValue layer : assets.layers()) {
        for (const QString& name : {layer["vertexShader"].toString(), layer["fragmentShader"].toString()})
            shaders[name] = QString::fromStdString(readTextFile(":/page/" + name));
    }
    QJsonObject colors;
    for (const SceneColor& each : kSceneColors)
        colors[QString::fromUtf8(each.key)] = look::colorOf(each.in(theme)).name();
    const auto& matcap = theme.matcap.contents;
    QJsonObject art{{"shaders", shaders},
                    {"layers", assets.layers()},
                    {"colors", colors},
                    {"fontFamily", QString::fromStdString(theme.fontFamily)},
                    {"matcap", textureOf(matcap ? lightOf(imageOf(*matcap)) : honeyMatcap(), assets)},
                    {"glyphs", textureOf(glyphSheet({}, false), assets)}};
    if (theme.font.contents) art["font"] = assets.add(QByteArray::fromStdString(theme.font.contents->bytes));
    if (theme.background.contents) art["background"] = assets.add(backgroundOf(*theme.background.contents));
    if (const auto& panel = theme.panel.contents)
        art["panel"] = QJsonObject{{"image", assets.add(QByteArray::fromStdString(panel->bytes))},
                                   {"corner", std::min(panel->width, panel->height) / 3.0}};
    return art;
}

QJsonObject artOf(const Level& level, const Theme& theme, PageAssets& assets) {
    const motion::Stage stage = clipOf(Board(level), std::nullopt, theme.feel).stage();
    const ThemeColors shown = theme.colorsFor(infoOf(level).palette);
    QJsonArray layers;
    for (int layer = 0; layer < motion::kLayers; ++layer) {
        const LayerForm form = layerFormOf(layer, stage, theme, shown);
        if (isEverShown(layer, stage, form)) layers.append(QJsonArray{layer, assets.add(form)});
    }
    QJsonArray colors;
    for (const ThemeColor& color : shown) {
        QJsonObject own{{"css", look::colorOf(color.color).name()},
                        {"symbol", textureOf(markOf(color, true), assets)}};
        if (color.sprite.atlas) own["sprite"] = textureOf(markOf(color, false), assets);
        colors << own;
    }
    return {{"layers", layers},
            {"colors", colors},
            {"palette", textureOf(paletteImage(shown, theme), assets)},
            {"ownArt", assets.add(bytesOf(std::vector{ownArtOf(theme, shown)}))}};
}

}  // namespace sw
