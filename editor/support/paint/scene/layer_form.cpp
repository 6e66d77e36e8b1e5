#include "support/paint/scene/layer_form.h"

#include "motion/scene_builder.h"
#include "support/paint/scene/art_drawing.h"
#include "support/paint/scene/bottle_inside.h"
#include "support/paint/scene/shapes.h"
#include "theme/asset_slots.h"

namespace sw {
namespace {

void setShader(LayerForm& form, std::string_view fragment, LayerForm::Pass pass) {
    form.fragmentShader = fragment;
    form.pass = pass;
    form.blends = fragment == "glass" || fragment == "card";
    form.writesDepth = !form.blends;
}

LayerForm builtInFormOf(int layer, const motion::Stage& stage) {
    using motion::Shape;
    LayerForm form{motion::SceneBuilder::shapeOf(layer, stage.piece), stage.hasFlatTops};
    const bool isPiece = layer == motion::Pieces || layer >= motion::kFirstOwnPiece;
    form.isOfPieces = isPiece || layer == motion::Ovals;
    if (form.shape == Shape::Liquid) {
        form.fragmentShader = "liquid";
        form.showsInside = true;
    } else if (isPiece) {
        form.fragmentShader = "sprite";
        // Nuts have cards instead.
        if (form.shape == Shape::Tile) form.spritePlace = {1, 0, 0.56F};
        if (form.shape == Shape::Ball) form.spritePlace = {0, 0, 0.66F};
        if (form.shape == Shape::Bird) form.spritePlace = {0, 0.3F, 0.44F};
    } else if (layer == motion::Holders) {
        setShader(form, form.shape == Shape::Tube || form.shape == Shape::Bottle ? "glass" : "wood",
                  LayerForm::Holder);
    } else if (layer == motion::Ground || layer == motion::Props) {
        setShader(form, "wood", layer == motion::Ground ? LayerForm::Floor : LayerForm::Solid);
    } else if (layer == motion::Glass) {
        setShader(form, "glass", LayerForm::Glass);
    } else if (layer == motion::Cards) {
        setShader(form, "card", LayerForm::Sign);
        form.spritePlace = {0, 0, 1};
    } else if (form.shape == Shape::Turf) {
        form.pass = LayerForm::Holder;
    }
    return form;
}

void putInPlace(LayerForm& form, const AssetSlot& slot, const Asset& asset) {
    if (!asset.contents) return;
    form.art = asset.contents;
    if (form.shape == motion::Shape::Liquid) return;
    form.tinted = slot.tintedOf(asset);
    form.vertexShader = form.fragmentShader = "art";
    // A leaf or a wing is often one sheet, to be seen from both sides.
    form.showsInside = !form.blends;
    if (!asset.contents->isImage()) return;
    form.blends = true;
    if (form.pass == LayerForm::Solid) form.pass = LayerForm::Picture;
}

motion::OwnArt::Form formOfAsset(const Asset& asset) {
    using Form = motion::OwnArt::Form;
    return !asset.contents ? Form::BuiltIn : asset.contents->isImage() ? Form::Image : Form::Model;
}

}  // namespace

LayerForm layerFormOf(int layer, const motion::Stage& stage, const Theme& theme, const ThemeColors& colors) {
    LayerForm form = builtInFormOf(layer, stage);
    const auto take = [&](const AssetSlot& slot) { putInPlace(form, slot, slot.in(theme)); };
    const bool isLiquid = form.shape == motion::Shape::Liquid;
    if (const int color = layer - motion::kFirstOwnPiece; color >= 0) {
        if (color < std::ssize(colors) && !isLiquid)
            putInPlace(form, AssetSlot::ofColor(color), colors[color].model);
    } else if (layer >= motion::FirstMark) {
        take(AssetSlot::of(MarkKind{layer - motion::FirstMark}));
    } else if (layer == motion::Pieces) {
        take(AssetSlot::of(isLiquid ? &Theme::containerModel : &Theme::pieceModel));
    } else if (layer == motion::Holders) {
        take(AssetSlot::of(form.shape == motion::Shape::Cell ? &Theme::cellModel : &Theme::containerModel));
    } else if (form.shape == motion::Shape::Shelf) {
        take(AssetSlot::of(&Theme::shelf));
    }
    return form;
}

motion::OwnArt ownArtOf(const Theme& theme, const ThemeColors& colors) {
    motion::OwnArt art{.piece = formOfAsset(theme.pieceModel), .shelf = formOfAsset(theme.shelf)};
    std::ranges::transform(theme.marks, art.marks.begin(), formOfAsset);
    for (std::size_t color = 0; color < colors.size(); ++color) {
        if (colors[color].model.contents) art.colorsWithModels |= 1U << color;
    }
    if (art.shelf == motion::OwnArt::Form::Image)
        art.shelfShape = static_cast<float>(theme.shelf.contents->height) /
                         static_cast<float>(theme.shelf.contents->width);
    if (theme.containerModel.contents && theme.feel.skin == Skin::Water)
        art.mouth =
            0.8F *
            mouthOf(fittedMeshOf({.shape = motion::Shape::Bottle, .art = theme.containerModel.contents}))
                .radius;
    return art;
}

LayerDrawing drawingOf(const LayerForm& form) {
    if (!form.art) return {builtInMesh(form.shape, form.hasFlatTops)};
    return form.shape == motion::Shape::Liquid ? LayerDrawing{insideOf(fittedMeshOf(form))}
                                               : drawingOfArt(form);
}

}  // namespace sw
