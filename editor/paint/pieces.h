#pragma once

#include <vector>

#include <QColor>
#include <QPolygonF>

#include "theme/theme.h"
#include "hex/rules/runs.h"
#include "hex/rules/tops.h"

class QPainter;

namespace sw {

/// Indexed by a level's color ids.
using ThemeColors = std::vector<ThemeColor>;

void drawSymbol(QPainter& painter, Symbol symbol, QPointF center, double radius, const QColor& ink);
/// Its sprite, or else its symbol.
void drawMark(QPainter& painter, const ThemeColor& themeColor, QPointF center, double radius);
void drawSprite(QPainter& painter, const Sprite& sprite, const QRectF& area);
void drawPadlock(QPainter& painter, QPointF center, double radius, const QColor& ink);

/// Without a themeColor, an item whose color is still to be given.
void drawBall(QPainter& painter, QPointF center, double radius, const ThemeColor* themeColor);

QPolygonF hexagonAt(QPointF center, double radius, hex::Tops tops);
/// A stack seen from above and a little from the front, on a cell of that radius.
void drawStack(QPainter& painter, QPointF center, double radius, hex::Tops tops, hex::Runs stack,
               const ThemeColors& themeColors);

}  // namespace sw
