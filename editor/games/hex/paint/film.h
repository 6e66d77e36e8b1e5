#pragma once

#include <QRectF>

#include "games/hex/rules/level.h"
#include "support/paint/film_frame.h"
#include "theme/theme.h"

class QPainter;

namespace sw {

/// Only the first move counts, which places the first stack of the queue.
int stepsOfFilm(const hex::Level& level, const FilmFrame& film);
void drawFilm(QPainter& painter, const QRectF& area, const hex::Level& level, const Theme& theme,
              const FilmFrame& film);

}  // namespace sw
