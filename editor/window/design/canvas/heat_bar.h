#pragma once

#include "games/game_editor.h"

namespace sw {

/// Above the canvas: what the heatmap shows, and its legend.
QWidget* newHeatBar(LevelContext& context, GameEditors games);

}  // namespace sw
