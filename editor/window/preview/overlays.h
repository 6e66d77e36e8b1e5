#pragma once

#include <QSizeF>

#include "motion/pacer.h"
#include "motion/touch_input.h"
#include "support/paint/pieces.h"

class QPainter;

namespace sw {

/// The image's corners, a third of its shorter side each, keep their shape, and the rest is stretched.
void drawPanel(QPainter& painter, const QRectF& box, const QImage& image);

struct MeterReading {
    const motion::FrameLog& frames;
    int rate = 0;
    int tilesInFlight = 0;
    int tilesInUse = 0;
    int tilePool = 0;
};

/// The theme's image, cut to fill the screen, or else its colors.
void drawBackdrop(QPainter& painter, QSizeF size, const Theme& theme);

/// A chip for each part, in a row 40 dp high.
void drawGoal(QPainter& painter, QSizeF size, const motion::GoalParts& goal, const ThemeColors& colors,
              const Theme& theme);

/// Frame times against their budget, and the use of the pool.
void drawMeter(QPainter& painter, QSizeF size, const MeterReading& reading);

/// Each hex cell's zone, the wider one in which the ghost holds on, and what a thumb covers.
void drawTouchZones(QPainter& painter, const motion::TouchInput& input, const motion::Touch& touch);

}  // namespace sw
