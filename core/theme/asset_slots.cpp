#include "theme/asset_slots.h"

#include <algorithm>
#include <utility>

namespace sw {

const std::vector<AssetSlot>& commonAssetSlots() {
    static const std::vector<AssetSlot> common = [] {
        std::vector<AssetSlot> all{
            {&Theme::background, AssetKind::Image, "Background", "background", "image", 2},
            {&Theme::pieceModel, AssetKind::Model, "Piece model", "models", "piece", 2},
            {&Theme::containerModel, AssetKind::Model, "Container model", "models", "container", 2},
            {&Theme::cellModel, AssetKind::Model, "Cell model", "models", "cell", 2},
            {&Theme::shelf, AssetKind::ImageOrModel, "Shelf", "art", "shelf", 3},
            {&Theme::panel, AssetKind::Image, "HUD panel", "art", "panel", 3},
            {&Theme::matcap, AssetKind::Image, "Matcap", "", "matcap"},
            {&Theme::atlas, AssetKind::Image, "Atlas", "atlas", "image"},
            {&Theme::font, AssetKind::Font, "Font file", "hud", "fontFile"}};
        all.reserve(all.size() + kMarkKinds.size());
        for (const MarkKindName& name : kMarkKinds) all.push_back(AssetSlot::of(*markKindOf(name.key)));
        return all;
    }();
    return common;
}

std::vector<AssetSlot> assetSlotsOf(const Theme& theme) {
    std::vector<AssetSlot> all = commonAssetSlots();
    all.reserve(all.size() + theme.colors.size());
    for (int color = 0; color < std::ssize(theme.colors); ++color) all.push_back(AssetSlot::ofColor(color));
    return all;
}

AssetSlot AssetSlot::of(Asset Theme::* asset) {
    return *std::ranges::find(commonAssetSlots(), asset, &AssetSlot::member);
}

AssetSlot AssetSlot::of(MarkKind kind) {
    const MarkKindName& name = kMarkKinds.at(static_cast<std::size_t>(kind));
    return {nullptr, AssetKind::ImageOrModel, name.label, "art", name.key, 3, kind};
}

AssetSlot AssetSlot::ofColor(int index) {
    return {nullptr, AssetKind::Model, "Its own model", "pigments", "model", 3, std::nullopt, index};
}

const Asset& AssetSlot::in(const Theme& theme) const {
    if (member) return theme.*member;
    return mark ? theme.marks.at(static_cast<std::size_t>(*mark)) : theme.colors.at(*color).model;
}

Asset& AssetSlot::in(Theme& theme) const {
    return const_cast<Asset&>(in(std::as_const(theme)));
}

std::vector<std::string> AssetSlot::tintedOf(const Asset& asset) const {
    if (asset.tinted) return *asset.tinted;
    if (!asset.contents) return {};
    // What is shown in several colors needs the palette, and so does a model that has no color to show.
    const auto isWhite = [](const std::array<float, 3>& light) { return std::ranges::min(light) > 0.75F; };
    const Model& model = asset.contents->model;
    const bool isTextured =
        asset.contents->isImage() ||
        std::ranges::any_of(model.materials, [](const auto& each) { return each.width > 0; });
    const bool isBlank = !isTextured &&
                         std::ranges::all_of(model.materials, isWhite, &Model::Material::color) &&
                         std::ranges::all_of(model.corners, isWhite, &Model::Corner::color);
    const bool needsPalette = member == &Theme::pieceModel || isBlank || (group == "models" && !isTextured) ||
                              (mark && kMarkKinds.at(static_cast<std::size_t>(*mark)).hasColor);
    return needsPalette ? asset.materialNames() : std::vector<std::string>();
}

}  // namespace sw
