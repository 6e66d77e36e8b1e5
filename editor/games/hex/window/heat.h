#pragma once

#include "games/hex/paint/picture.h"
#include "window/context/heatmap.h"
#include "window/context/level_context.h"

namespace sw {

/// What placing the chosen tray stack on one free cell comes to.
struct CellHeat {
    hex::Move move;
    QColor color;
    QString label;
    QString tip;
};

/// One entry for each free cell, while the game is on.
std::vector<CellHeat> heatOf(LevelContext& context);

/// The value at which a counting scale reaches its brightest.
int hottestValueOf(HeatMeasure heat, const hex::Rules& rules);

/// The placed stack, with numbered arrows for the transfers and rings for the clears that follow.
void drawCascade(QPainter& painter, const HexLayout& layout, hex::Board board, hex::Move move,
                 const ThemeColors& colors);

}  // namespace sw
