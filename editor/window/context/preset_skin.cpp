#include "window/context/preset_skin.h"

#include "play/scene.h"

namespace sw {

std::optional<Skin> otherSkinFor(const Level& level, const Theme& theme) {
    const std::optional<Skin> skin = suggestedSkin(Board(level));
    // Nuts move as balls do, and have no preset of their own.
    const bool suitsAlready =
        skin == theme.feel.skin || (skin == Skin::Balls && theme.feel.skin == Skin::Nuts);
    return suitsAlready ? std::nullopt : skin;
}

void followPreset(LevelContext& context, const Level* before, const Level& after) {
    const std::optional<Skin> skin = otherSkinFor(after, context.theme());
    if (skin && (!before || suggestedSkin(Board(*before)) != skin))
        context.editTheme(QObject::tr("Change the skin"), [&](Theme& theme) { theme.feel.skin = *skin; });
}

}  // namespace sw
