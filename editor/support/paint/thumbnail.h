#pragma once

#include <QImage>

#include "level/level.h"
#include "theme/theme.h"

namespace sw {

QImage thumbnailOf(const Level& level, const Theme& theme, QSize size, double pixelRatio);

void drawBackdrop(QPainter& painter, const QRectF& area, const Theme& theme);
/// On the theme's own board and background.
void drawInScene(QPainter& painter, const QRectF& area, const Level& level, const Theme& theme);

}  // namespace sw
