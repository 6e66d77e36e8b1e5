#pragma once

#include <QIcon>

#include "base/property.h"

namespace sw {

/// Those of the marks that are badges on that place, in a column up from `center`.
void drawBadges(QPainter& painter, const Marks& marks, int place, QPointF center, double radius);
QIcon toolIconOf(const Property& property);

}  // namespace sw
