#pragma once

#include <QRectF>

#include "games/sort/rules/level.h"
#include "support/paint/film_frame.h"
#include "theme/theme.h"

class QPainter;

namespace sw {

int stepsOfFilm(const sort::Level& level, const FilmFrame& film);
void drawFilm(QPainter& painter, const QRectF& area, const sort::Level& level, const Theme& theme,
              const FilmFrame& film);

}  // namespace sw
