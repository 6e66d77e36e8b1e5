#pragma once

#include "window/context/level_context.h"

namespace sw {

/// The skin of the familiar game whose rules the level has, unless the theme has it already.
std::optional<Skin> otherSkinFor(const Level& level, const Theme& theme);

/// After a designer has chosen rules: if they are a familiar game's, and those `before` were not that game's,
/// gives the pack its skin. `before` may be null.
void followPreset(LevelContext& context, const Level* before, const Level& after);

}  // namespace sw
