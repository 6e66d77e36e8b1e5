#include "support/files/theme_file.h"
#include "target.h"

void sw::fuzz::run(std::string_view input) {
    const QString path = scratchPath("piece.gltf");
    overwrite(path, input);
    const Asset asset = loadModel(path);
    const Model& model = asset.contents->model;
    require(!model.indices.empty() && model.indices.size() % 3 == 0, "a model is triangles");
    require(std::ranges::max(model.indices) < model.corners.size(), "each index has a corner");
}
