#include "paint/badges.h"

#include <QPainter>

#include "paint/look.h"

namespace sw {
namespace {

void drawGlyph(QPainter& painter, std::span<const GlyphLine> glyph, QPointF center, double reach,
               const QPen& pen) {
    painter.setPen(pen);
    for (const auto [x1, y1, x2, y2] : glyph)
        painter.drawLine(center + QPointF(x1, -y1) * reach, center + QPointF(x2, -y2) * reach);
}

}  // namespace

void drawBadges(QPainter& painter, const Marks& marks, int place, QPointF center, double radius) {
    for (const Mark& mark : marks) {
        if (mark.place != place || mark.property->marker != Property::Marker::Badge) continue;
        painter.setPen(QPen(look::kCanvas, radius * 0.16));
        painter.setBrush(look::kAccent);
        painter.drawEllipse(center, radius, radius);
        drawGlyph(painter, mark.property->glyph, center, radius * 0.55,
                  QPen(look::kCanvas, radius * 0.2, Qt::SolidLine, Qt::RoundCap));
        center.ry() -= 2 * radius;
    }
}

QIcon toolIconOf(const Property& property) {
    if (!property.tool.icon.empty()) return look::icon(QString::fromUtf8(property.tool.icon));
    QPixmap picture(72, 72);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawGlyph(painter, property.glyph, {36, 36}, 24, QPen(look::kText, 5.5, Qt::SolidLine, Qt::RoundCap));
    painter.end();
    return picture;
}

}  // namespace sw
