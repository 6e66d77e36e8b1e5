#include "window/preview/overlays.h"

#include <QPainter>

#include "support/files/theme_file.h"
#include "support/paint/look.h"
#include "window/preview/scene_view.h"

namespace sw {

void drawBackdrop(QPainter& painter, QSizeF size, const Theme& theme) {
    const QRectF screen({}, size);
    const QColor top = look::colorOf(theme.scene.top);
    const QColor bottom = look::colorOf(theme.scene.bottom);
    QLinearGradient sky(screen.topLeft(), screen.bottomLeft());
    sky.setStops({{0, top}, {0.55, look::mix(top, bottom, 0.5)}, {1, bottom}});
    painter.fillRect(screen, sky);
    if (theme.background.contents) {
        const QImage image = imageOf(*theme.background.contents)
                                 .scaled(size.toSize() * painter.device()->devicePixelRatio(),
                                         Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        QRectF place({}, QSizeF(image.size()).scaled(size, Qt::KeepAspectRatioByExpanding));
        place.moveCenter(screen.center());
        return painter.drawImage(place, image);
    }
    // A pool of light for the board to stand in.
    QRadialGradient light(0.5, 0.5, 0.78);
    light.setCoordinateMode(QGradient::ObjectMode);
    light.setStops({{0, look::withAlpha(top.lighter(135), 0.5)},
                    {0.6, look::withAlpha(top, 0)},
                    {1, look::withAlpha(bottom.darker(130), 0.45)}});
    painter.fillRect(screen, light);
}

void drawPanel(QPainter& painter, const QRectF& box, const QImage& image) {
    const double cut = std::min(image.width(), image.height()) / 3.0;
    const double corner = box.height() / 3;
    const auto edgesOf = [](double start, double length, double margin) {
        return std::array{start, start + margin, start + length - margin, start + length};
    };
    const auto partOf = [&](const QRectF& whole, double margin, int index) {
        const std::array xs = edgesOf(whole.x(), whole.width(), margin);
        const std::array ys = edgesOf(whole.y(), whole.height(), margin);
        return QRectF(QPointF(xs.at(index % 3), ys.at(index / 3)),
                      QPointF(xs.at(index % 3 + 1), ys.at(index / 3 + 1)));
    };
    painter.save();
    // Smoothed edges would leave seams between the parts.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int index = 0; index < 9; ++index)
        painter.drawImage(partOf(box, corner, index), image, partOf(image.rect(), cut, index));
    painter.restore();
}

void drawGoal(QPainter& painter, QSizeF size, const motion::GoalParts& goal, const ThemeColors& colors,
              const Theme& theme) {
    constexpr double kPitch = 88;
    const Scene& scene = theme.scene;
    const double length = kPitch * static_cast<double>(goal.size());
    const double scale = std::min(size.height() / 40, size.width() / (length + 16));
    painter.translate(size.width() / 2, 0);
    painter.scale(scale, scale);
    QRectF chip(3 - length / 2, 2, kPitch - 6, 36);
    for (const auto& [label, color, done, needed] : goal) {
        painter.setPen(QPen(look::colorOf(scene.accent), done == needed ? 2.5 : 1));
        painter.setBrush(look::colorOf(scene.panel));
        theme.panel.contents ? drawPanel(painter, chip, imageOf(*theme.panel.contents))
                             : painter.drawRoundedRect(chip, 12, 12);
        const bool hasColor = color < colors.size();
        if (hasColor) drawBall(painter, chip.topLeft() + QPointF(17, 18), 11, &colors[color]);
        const QString count = done == needed ? "✓" : QString("%1/%2").arg(done).arg(needed);
        look::drawText(painter, chip.adjusted(hasColor ? 27 : 0, hasColor ? 0 : 12, 0, 0), count,
                       look::colorOf(scene.text), look::font(count.size() > 7 ? 11 : 14, QFont::Bold));
        look::drawText(painter, chip.adjusted(0, 2, 0, -21), QString::fromUtf8(label).toUpper(),
                       look::colorOf(scene.text), look::font(9, QFont::DemiBold));
        chip.translate(kPitch, 0);
    }
}

void drawMeter(QPainter& painter, QSizeF size, const MeterReading& reading) {
    painter.fillRect(QRectF({}, size), look::withAlpha(look::kCanvas, 0.85));
    const QFont font = look::font(size.width() < 230 ? 8 : 10);
    const QRectF words(6, 3, size.width() - 12, size.height() - 6);
    const motion::FrameLog::Entry last = reading.frames[motion::FrameLog::kLength - 1];
    look::drawText(painter, words,
                   QObject::tr("%1 fps pace · %2 ms · %3 dropped\n%4 in flight · pool %5 / %6")
                       .arg(reading.rate)
                       .arg(1000 * last.seconds, 0, 'f', 1)
                       .arg(reading.frames.dropped())
                       .arg(reading.tilesInFlight)
                       .arg(reading.tilesInUse)
                       .arg(reading.tilePool),
                   reading.tilesInUse > reading.tilePool ? look::kAccent : look::kText, font, Qt::AlignTop);
    look::drawText(painter, words, QObject::tr("This computer's times at that pace,\nnot a phone's"),
                   look::kMuted, font, Qt::AlignBottom);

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
