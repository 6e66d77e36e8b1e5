#pragma once

#include <QImage>

#include "theme/theme.h"
#include "level/level.h"

namespace sw {

QImage thumbnailOf(const Level& level, const Theme& theme, QSize size, double pixelRatio);

/// On the theme's own board and background.
void drawInScene(QPainter& painter, const QRectF& area, const Level& level, const Theme& theme);

}  // namespace sw
