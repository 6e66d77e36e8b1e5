#pragma once

#include <optional>

#include "games/hex/rules/layout.h"

namespace sw::hex {

/// These count tiles of one color, or with kNoColor of any.
int tilesIn(Runs stack, ColorId color);
/// The most that one dealt stack can bring.
int mostSpawned(const Layout& layout, ColorId color);
/// The most that a game can ever see; nothing if there is no end.
std::optional<int> tilesEverDealt(const Level& level, ColorId color);

}  // namespace sw::hex
