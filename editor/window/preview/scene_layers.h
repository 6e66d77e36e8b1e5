#pragma once

#include <optional>

#include <QQmlComponent>

#include "motion/scene_builder.h"
#include "support/paint/scene/layer_form.h"

namespace sw {

class InstanceTable;

/// The scene's instanced draws. A layer gets its model, mesh and shaders only once it has something to show.
class SceneLayers {
public:
    /// The root of StageView.qml.
    explicit SceneLayers(QObject& root);

    void setForm(int layer, LayerForm form, bool isLit);
    void show(const motion::SceneBuilder& scene);

private:
    struct Layer {
        LayerForm form;
        bool isLit = true;
        /// What the model has now.
        std::optional<LayerForm> shown;
        bool isStale = true;
        QObject* model = nullptr;
        InstanceTable* table = nullptr;
    };

    void create(Layer& layer);
    static void update(Layer& layer);

    QObject& root_;
    QQmlComponent component_;
    std::array<Layer, motion::kLayers> layers_;
};

}  // namespace sw
