#include "window/preview/scene_layers.h"

#include <QQmlEngine>

#include "window/preview/scene_items.h"

namespace sw {

SceneLayers::SceneLayers(QObject& root)
    : root_(root), component_(qmlEngine(&root), QUrl("qrc:/Stackwright/Preview/Layer.qml")) {}

void SceneLayers::setForm(int layer, LayerForm form, bool isLit) {
    Layer& own = layers_.at(layer);
    own.isStale |= own.form != form || own.isLit != isLit;
    own.form = std::move(form);
    own.isLit = isLit;
}

void SceneLayers::show(const motion::SceneBuilder& scene) {
    for (int index = 0; Layer& layer : layers_) {
        const std::span<const motion::Instance> instances = scene.instancesOf(index++);
        if (!instances.empty() && !layer.model) create(layer);
        if (!instances.empty() && std::exchange(layer.isStale, false)) update(layer);
        if (layer.table) layer.table->setInstances(instances);
    }
}

void SceneLayers::create(Layer& layer) {
    QVariantMap textures;
    for (const QString name : {"palette", "matcap", "sprites"})
        textures[name] = QVariant::fromValue(root_.findChild<QObject*>(name + " map"));
    auto* scene = root_.findChild<QQuick3DObject*>("layers");
    layer.model = component_.createWithInitialProperties(textures);
    layer.model->setParent(scene);
    qobject_cast<QQuick3DObject*>(layer.model)->setParentItem(scene);
    layer.table = layer.model->findChild<InstanceTable*>();
}

void SceneLayers::update(Layer& layer) {
    const LayerForm& form = layer.form;
    QObject& model = *layer.model;
    model.setProperty("lighting", layer.isLit || !form.isOfPieces ? 1 : 0);
    if (std::exchange(layer.shown, form) == form) return;
    LayerDrawing drawing = drawingOf(form);
    if (drawing.sheet.isNull()) {
        drawing.sheet = QImage(1, 1, QImage::Format_ARGB32);
        drawing.sheet.fill(Qt::white);
    }
    model.findChild<ShapeGeometry*>()->setMesh(drawing.mesh);
    model.findChild<Pixels*>()->setImage(drawing.sheet);
    const auto shader = [](std::string_view name, const char* ending) {
        return QUrl("qrc:/shaders/" + QString::fromUtf8(name) + ending);
    };
    model.setProperty("vertexShader", shader(form.vertexShader, ".vert"));
    model.setProperty("fragmentShader", shader(form.fragmentShader, ".frag"));
    model.setProperty("artStyle", drawing.style);
    model.setProperty("spritePlace", form.spritePlace);
    model.setProperty("blends", form.blends);
    model.setProperty("writesDepth", form.writesDepth);
    model.setProperty("showsInside", form.showsInside);
    // Of the layers that blend, one with a greater bias is drawn earlier.
    model.setProperty("depthBias", form.blends ? 10 * (LayerForm::Sign - form.pass) : 0);
}

}  // namespace sw
