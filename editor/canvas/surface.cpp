#include "canvas/surface.h"

#include <QPainter>

#include "paint/look.h"

namespace sw {

void Surface::drawSelection(QPainter& painter, bool isOnBoard) const {
    if (!isEditing()) return;
    painter.setBrush(Qt::NoBrush);
    for (const Part& part : toolbox().selection()) {
        if (liesOnBoard(part) != isOnBoard) continue;
        const QPainterPath outline = outlineOf(part);
        // A dark edge keeps the mark clear on a piece of any color.
        painter.strokePath(outline, QPen(look::kCanvas, 5));
        painter.strokePath(outline, QPen(look::kText, 2.2));
    }
}

void offerRemoval(Frame& frame, QPointF center, const QString& tip, std::function<void()> remove) {
    const QRectF box(center - QPointF(7, 7), QSizeF(14, 14));
    const bool isHovered = frame.offer(box, tip, std::move(remove));
    frame.painter.setPen(Qt::NoPen);
    frame.painter.setBrush(isHovered ? look::kFatal : look::kOutline);
    frame.painter.drawEllipse(box);
    frame.painter.setPen(QPen(look::kText, 1.4, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF arm : {QPointF(2.6, 2.6), QPointF(2.6, -2.6)})
        frame.painter.drawLine(center - arm, center + arm);
}

void drawHandLabel(QPainter& painter, QPointF above, const QString& text, const QColor& fill) {
    const double width = QFontMetricsF(look::font(13, QFont::DemiBold)).horizontalAdvance(text) + 16;
    const double left = std::max(2.0, std::min(above.x() - width / 2, painter.device()->width() - width - 2));
    look::drawChip(painter, {left, std::max(2.0, above.y() - 24), width, 18}, text, fill);
}

}  // namespace sw
