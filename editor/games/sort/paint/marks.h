#pragma once

#include "games/sort/paint/picture.h"

namespace sw {

/// The container's locks and badges.
void drawMarksOn(QPainter& painter, const SortLayout& layout, int container, const sort::Pile& pile,
                 const Marks& marks, const ThemeColors& colors);
void drawCork(QPainter& painter, const QRectF& tube);
/// Over all containers: lines from each lock to what opens it, and the keys and bombs.
void drawLinksAndItemMarks(QPainter& painter, const SortLayout& layout, const Marks& marks,
                           const ThemeColors& colors);

}  // namespace sw
