#include "theme/asset.h"

namespace sw {

std::vector<std::string> Asset::materialNames() const {
    if (!contents) return {};
    if (contents->isImage()) return {"image"};
    std::vector<std::string> names;
    names.reserve(contents->model.materials.size());
    for (const Model::Material& material : contents->model.materials) names.push_back(material.name);
    return names;
}

}  // namespace sw
