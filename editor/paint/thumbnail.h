#pragma once

#include <QImage>

#include "color/theme.h"
#include "rules/level.h"

namespace sw {

QImage thumbnailOf(const Level& level, const Theme& theme, QSize size, double pixelRatio);

}  // namespace sw
