#pragma once

#include <QIcon>

#include "base/marks.h"
#include "support/paint/pieces.h"

namespace sw {

/// The color that it stands for: the level's, its key's, or its kind's.
QColor tintOf(const Mark& mark, const ThemeColors& colors);
/// A disc with its glyph or its number.
void drawBadge(QPainter& painter, const Mark& mark, QPointF center, double radius, const ThemeColors& colors);
/// Those of the marks that are badges on that place itself, in a row from `center` on.
void drawBadges(QPainter& painter, const Marks& marks, int place, QPointF center, QPointF step,
                const ThemeColors& colors);
/// For a tooltip: a line for each mark on the place.
QString wordsForMarks(const Marks& marks, int place, const ThemeColors& colors);
QIcon toolIconOf(const Property& property);

}  // namespace sw
