#include "paint/thumbnail.h"

#include <QPainter>

#include "paint/hex/picture.h"
#include "paint/sort/picture.h"

namespace sw {

namespace {

void drawBoard(QPainter& painter, const QRectF& area, const Level& level, const Theme& theme,
               bool isInScene) {
    const ThemeColors themeColors = theme.colorsFor(infoOf(level).palette);
    if (const auto* hexLevel = std::get_if<hex::Level>(&level)) {
        const hex::Field field(*hexLevel);
        const HexLayout layout(field.layout().coords, hex::topsOf(*hexLevel), area, isInScene ? 0.25 : 0);
        if (!isInScene) return drawField(painter, layout, field, themeColors);
        for (const hex::Coord cell : field.layout().coords)
            drawCellBase(painter, layout.centerOf(cell), layout.radius() * 1.25, layout.tops(),
                         look::colorOf(theme.scene.frame));
        return drawField(painter, layout, field, themeColors, look::colorOf(theme.scene.cell));
    }
    const std::vector<sort::Pile> piles = authoredPiles(std::get<sort::Level>(level));
    const SortLayout layout(piles, area, 0, 0);
    for (int index = 0; index < layout.size(); ++index)
        drawContainer(painter, layout, index, piles[index], themeColors);
}

}  // namespace

QImage thumbnailOf(const Level& level, const Theme& theme, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBoard(painter, QRectF({}, size).adjusted(3, 3, -3, -3), level, theme, false);
    return image;
}

void drawInScene(QPainter& painter, const QRectF& area, const Level& level, const Theme& theme) {
    const QColor top = look::colorOf(theme.scene.top);
    const QColor bottom = look::colorOf(theme.scene.bottom);
    QLinearGradient sky(area.topLeft(), area.bottomLeft());
    sky.setStops({{0, top}, {0.4, look::mix(top, bottom, 0.6)}, {1, bottom}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(sky);
    painter.drawRoundedRect(area, 6, 6);
    drawBoard(painter, area.marginsRemoved(QMarginsF() + 0.07 * std::min(area.width(), area.height())), level,
              theme, true);
}

}  // namespace sw
