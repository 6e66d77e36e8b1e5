#include "support/paint/thumbnail.h"

#include <QPainter>

#include "games/list_paint.h"
#include "support/files/theme_file.h"

namespace sw {

QImage thumbnailOf(const Level& level, const Theme& theme, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = QRectF({}, size).adjusted(3, 3, -3, -3);
    std::visit([&](const auto& kind) { drawBoard(painter, area, kind, theme, false); }, level);
    return image;
}

void drawBackdrop(QPainter& painter, const QRectF& area, const Theme& theme) {
    const QColor top = look::colorOf(theme.scene.top);
    const QColor bottom = look::colorOf(theme.scene.bottom);
    QLinearGradient sky(area.topLeft(), area.bottomLeft());
    sky.setStops({{0, top}, {0.4, look::mix(top, bottom, 0.6)}, {1, bottom}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(sky);
    painter.drawRoundedRect(area, 6, 6);
    if (const auto& background = theme.background.contents) {
        const QImage image = imageOf(*background);
        QRectF shown({}, area.size().scaled(image.size(), Qt::KeepAspectRatio));
        shown.moveCenter(QRectF(image.rect()).center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(area, image, shown);
    }
}

void drawInScene(QPainter& painter, const QRectF& area, const Level& level, const Theme& theme) {
    drawBackdrop(painter, area, theme);
    const QRectF inner = area.marginsRemoved(QMarginsF() + 0.07 * std::min(area.width(), area.height()));
    std::visit([&](const auto& kind) { drawBoard(painter, inner, kind, theme, true); }, level);
}

}  // namespace sw
