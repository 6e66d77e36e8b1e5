#include "support/paint/pieces.h"

#include <cmath>
#include <numbers>

#include <QPainter>
#include <QPainterPath>

#include "support/files/theme_file.h"
#include "support/paint/look.h"

namespace sw {
namespace {

QPainterPath pathOf(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath disc(QPointF center, double radius) {
    QPainterPath path;
    path.addEllipse(center, radius, radius);
    return path;
}

QPainterPath spiked(int corners, double outer, double inner) {
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner)
        points << onCircle(1.0 * corner / corners, corner % 2 == 0 ? outer : inner);
    return pathOf(points);
}

QPainterPath box(double halfWidth, double halfHeight) {
    QPainterPath path;
    path.addRoundedRect(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight, 0.15, 0.15);
    return path;
}

/// A shape that is the same left and right, from two curves.
QPainterPath mirrored(QPointF start, QPointF first, QPointF second, QPointF end) {
    QPainterPath path(start);
    path.cubicTo(first, second, end);
    path.cubicTo({-second.x(), second.y()}, {-first.x(), first.y()}, start);
    return path;
}

QPainterPath flower() {
    QPainterPath path = disc({}, 0.4);
    path.setFillRule(Qt::WindingFill);
    for (int petal = 0; petal < 5; ++petal) path.addPath(disc(onCircle(petal / 5.0, 0.66), 0.37));
    return path;
}

/// About one unit from the center to the edge.
QPainterPath shapeOf(Symbol symbol) {
    QPainterPath path;
    switch (symbol) {
        case Symbol::Circle: return disc({}, 0.75);
        case Symbol::Heart: return mirrored({0, 0.95}, {1.9, -0.3}, {0.6, -1.45}, {0, -0.45});
        case Symbol::Triangle: return spiked(3, 1.08, 1.08).translated(0, 0.12);
        case Symbol::Star: return spiked(10, 1.12, 0.5);
        case Symbol::Diamond: return spiked(4, 1.08, 0.78);
        case Symbol::Square: return box(0.72, 0.72);
        case Symbol::Flower: return flower();
        case Symbol::Drop: return mirrored({0, -1.1}, {0.9, 0}, {1.05, 0.95}, {0, 0.95});
        case Symbol::Bar: return box(0.95, 0.32);
        case Symbol::Bolt:
            return pathOf(QList<QPointF>{
                {0.35, -1.1}, {-0.7, 0.2}, {-0.05, 0.2}, {-0.35, 1.1}, {0.7, -0.2}, {0.05, -0.2}});
        case Symbol::Hexagon: return spiked(6, 0.95, 0.95);
        case Symbol::Chevron:
            return pathOf(
                QList<QPointF>{{0, -0.8}, {0.95, 0.1}, {0.95, 0.75}, {0, -0.1}, {-0.95, 0.75}, {-0.95, 0.1}});
        case Symbol::Ring:
            path = disc({}, 0.92);
            path.addPath(disc({}, 0.52));
            return path;
        case Symbol::Moon:
            path.moveTo(0.45, -0.9);
            path.cubicTo(-1.25, -1.05, -1.25, 1.05, 0.45, 0.9);
            path.cubicTo(-0.3, 0.5, -0.3, -0.5, 0.45, -0.9);
            return path;
        case Symbol::Plus:
        case Symbol::Cross: break;
    }
    path = box(0.92, 0.27);
    path.addPath(box(0.27, 0.92));
    path.setFillRule(Qt::WindingFill);
    return QTransform().rotate(symbol == Symbol::Cross ? 45 : 0).map(path);
}

}  // namespace

QPointF onCircle(double turns, double radius) {
    return {radius * std::sin(2 * std::numbers::pi * turns),
            -radius * std::cos(2 * std::numbers::pi * turns)};
}

void drawSymbol(QPainter& painter, Symbol symbol, QPointF center, double radius, const QColor& ink) {
    painter.fillPath(QTransform(radius, 0, 0, radius, center.x(), center.y()).map(shapeOf(symbol)), ink);
}

void drawMark(QPainter& painter, const ThemeColor& color, QPointF center, double radius) {
    if (!color.sprite.atlas)
        return drawSymbol(painter, color.symbol, center, radius,
                          look::withAlpha(look::inkOn(look::colorOf(color.color)), 0.72));
    drawSprite(painter, color.sprite, QRectF(center, center).marginsAdded(QMarginsF() + radius * 1.6));
}

void drawSprite(QPainter& painter, const Sprite& sprite, const QRectF& area) {
    const auto [x, y, width, height] = sprite.box;
    QRectF place({}, QSizeF(width, height).scaled(area.size(), Qt::KeepAspectRatio));
    place.moveCenter(area.center());
    // QPainter samples only four pixels, which is too few for a sprite that is shown small.
    const QSize pixels = (place.size() * painter.device()->devicePixelRatio()).toSize().expandedTo({1, 1});
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, imageOf(*sprite.atlas)
                                 .copy(x, y, width, height)
                                 .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

void drawPadlock(QPainter& painter, QPointF center, double radius, const QColor& ink) {
    painter.setPen(QPen(ink, radius * 0.28));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(center + QPointF(-0.45, -0.9) * radius, QSizeF(0.9, 1.4) * radius),
                            radius * 0.45, radius * 0.45);
    painter.fillPath(
        QTransform(radius, 0, 0, radius, center.x(), center.y() + radius * 0.4).map(box(0.8, 0.58)), ink);
}

void drawBall(QPainter& painter, QPointF center, double radius, const ThemeColor* color) {
    if (!color) {
        painter.setPen(QPen(look::kMuted, 1.2, Qt::DashLine));
        painter.setBrush(look::kRaised);
        painter.drawEllipse(center, radius, radius);
        look::drawText(painter, {center, center}, "?", look::kMuted, look::font(radius, QFont::Bold));
        return;
    }
    const QColor fill = look::colorOf(color->color);
    QRadialGradient shade(center - QPointF(0.3, 0.4) * radius, radius * 1.5);
    shade.setStops({{0, look::mix(fill, look::colorOf(color->highlightColor()), 0.36)},
                    {0.45, fill},
                    {1, fill.darker(135)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade);
    painter.drawEllipse(center, radius, radius);
    if (radius >= kSmallestMarked) drawMark(painter, *color, center, radius * 0.42);
}

}  // namespace sw
