#pragma once

#include "game/game_editor.h"

namespace sw {

struct ChartRows {
    /// Where players can go wrong: along the line, at this step, and over the whole level.
    QWidget* branching = nullptr;
    /// How the bots fare.
    QWidget* bots = nullptr;
};

/// Each row has a chart for every game, and beside it those of the open level's.
ChartRows newChartRows(LevelContext& context, GameEditors games);

}  // namespace sw
