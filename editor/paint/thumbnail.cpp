#include "paint/thumbnail.h"

#include <QPainter>

#include "paint/hex_picture.h"
#include "paint/sort_picture.h"

namespace sw {

QImage thumbnailOf(const Level& level, const Theme& theme, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = QRectF({}, size).adjusted(3, 3, -3, -3);
    const Pigments pigments = theme.pigmentsFor(infoOf(level).palette);
    if (const auto* hexLevel = std::get_if<hex::Level>(&level)) {
        const hex::Field field(*hexLevel);
        drawField(painter, HexLayout(field.layout().coords, area), field, pigments);
        return image;
    }
    const std::vector<sort::Pile> piles = authoredPiles(std::get<sort::Level>(level));
    const SortLayout layout(piles, area, 0, 0);
    for (int index = 0; index < layout.size(); ++index)
        drawContainer(painter, layout, index, piles[index], pigments);
    return image;
}

}  // namespace sw
