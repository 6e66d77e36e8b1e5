#pragma once

#include <vector>

#include <QColor>
#include <QRectF>

#include "theme/theme.h"

class QPainter;

namespace sw {

/// Indexed by a level's color ids.
using ThemeColors = std::vector<ThemeColor>;

/// Below this radius a mark would be a smudge.
inline constexpr double kSmallestMarked = 7;

/// Clockwise from the top.
QPointF onCircle(double turns, double radius);
void drawSymbol(QPainter& painter, Symbol symbol, QPointF center, double radius, const QColor& ink);
/// Its sprite, or else its symbol.
void drawMark(QPainter& painter, const ThemeColor& color, QPointF center, double radius);
void drawSprite(QPainter& painter, const Sprite& sprite, const QRectF& area);
void drawPadlock(QPainter& painter, QPointF center, double radius, const QColor& ink);

/// Without a color, an item whose color is still to be given.
void drawBall(QPainter& painter, QPointF center, double radius, const ThemeColor* color);

/// A zoom and a pan on top of a layout that fits its area.
struct Viewport {
    double zoom = 1;
    QPointF pan;

    QPointF map(QPointF fitted, const QRectF& area) const {
        return area.center() + (fitted - area.center()) * zoom + pan;
    }
};

}  // namespace sw
