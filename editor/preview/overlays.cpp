#include "preview/overlays.h"

#include <QPainter>

#include "paint/hex/picture.h"
#include "paint/look.h"
#include "paint/pieces.h"
#include "preview/scene_view.h"

namespace sw {

void drawMeter(QPainter& painter, QSizeF size, const MeterReading& reading) {
    painter.fillRect(QRectF({}, size), look::withAlpha(look::kCanvas, 0.85));
    const QFont font = look::font(size.width() < 230 ? 8 : 10);
    const QRectF words(6, 3, size.width() - 12, size.height() - 6);
    const motion::FrameLog::Entry last = reading.frames[motion::FrameLog::kLength - 1];
    look::drawText(painter, words,
                   QString("%1 fps pace · %2 ms · %3 dropped\n%4 in flight · pool %5 / %6")
                       .arg(reading.rate)
                       .arg(1000 * last.seconds, 0, 'f', 1)
                       .arg(reading.frames.dropped())
                       .arg(reading.tilesInFlight)
                       .arg(reading.tilesInUse)
                       .arg(reading.tilePool),
                   reading.tilesInUse > reading.tilePool ? look::kAccent : look::kText, font, Qt::AlignTop);
    look::drawText(painter, words, "This computer's times at that pace,\nnot a phone's", look::kMuted, font,
                   Qt::AlignBottom);

    // The budget is half way up.
    const QRectF plot = words.adjusted(0, 29, 0, -28);
    const double pitch = plot.width() / motion::FrameLog::kLength;
    for (int index = 0; index < motion::FrameLog::kLength; ++index) {
        const motion::FrameLog::Entry entry = reading.frames[index];
        if (entry.budget == 0) continue;
        const double share = entry.seconds / entry.budget;
        const double height = plot.height() * std::min(1.0, share / 2);
        painter.fillRect(QRectF(plot.left() + index * pitch, plot.bottom() - height, pitch, height),
                         share < 1.5 ? look::kOptimal : look::kFatal);
    }
    painter.setPen(QPen(look::kText, 1, Qt::DashLine));
    painter.drawLine(QLineF(plot.left(), plot.center().y(), plot.right(), plot.center().y()));
}

void drawTouchZones(QPainter& painter, const motion::TouchInput& input, const motion::Touch& touch) {
    for (const motion::TouchInput::Zone& zone : input.zones()) {
        QPolygonF outline;
        for (const motion::Vec3 corner : zone.corners) outline << pointOf(touch.camera.project(corner));
        painter.setPen(zone.holdsGhost ? QPen(look::kOptimal, 2)
                                       : QPen(look::withAlpha(look::kText, 0.7), 1));
        painter.drawPolygon(outline);
    }
    painter.setPen(QPen(look::kText, 1));
    painter.setBrush(look::withAlpha(look::kText, 0.25));
    for (const double width : {45, 60})
        painter.drawEllipse(pointOf(touch.at), width / 2 * touch.dp, width / 2 * touch.dp);
    if (const std::optional<motion::Vec2> aim = input.aimOf(touch))
        drawSymbol(painter, Symbol::Plus, pointOf(*aim), 5, look::kOptimal);
}

}  // namespace sw
