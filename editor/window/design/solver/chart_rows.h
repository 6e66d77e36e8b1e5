#pragma once

#include "games/game_editor.h"

namespace sw {

/// Where players can go wrong: along the line, and beside it the charts of the open level's game.
QWidget* newChartRow(LevelContext& context, GameEditors games);

}  // namespace sw
