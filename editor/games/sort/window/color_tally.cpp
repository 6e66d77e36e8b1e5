#include "games/sort/window/color_tally.h"

#include <QPainter>

#include "support/paint/look.h"
#include "support/paint/pieces.h"

namespace sw {
namespace {

constexpr QSizeF kChip(54, 24);

}  // namespace

QRectF ColorTally::arrange(const QRectF& area) {
    counts_ = sort::countColors(*context_.levelAs<sort::Level>());
    const int count = std::max(1, static_cast<int>(counts_.size()));
    const int fitting = std::max(1, static_cast<int>(area.width() / kChip.width()));
    const int rows = (count + fitting - 1) / fitting;
    columns_ = (count + rows - 1) / rows;
    area_ = area.adjusted(0, area.height() - rows * kChip.height() - 2, 0, 0);
    return area.adjusted(0, 0, 0, -area_.height());
}

void ColorTally::draw(Frame& frame) const {
    const QPointF corner(area_.center().x() - columns_ * kChip.width() / 2, area_.top());
    for (int index = 0; index < std::ssize(counts_); ++index) {
        const sort::ColorCount& count = counts_[index];
        const ThemeColor& swatch = context_.colors()[count.color];
        const int row = index / columns_;
        const QRectF box(corner + QPointF(index % columns_ * kChip.width(), row * kChip.height()), kChip);
        const bool fits = count.items == count.needed;
        const QString tip =
            tr("%1 has %2%3\nClick to select them")
                .arg(QString::fromStdString(swatch.name), look::counted(count.items, look::Unit::Item),
                     fits ? tr(", which works") : tr(" and needs %1").arg(count.needed));
        const bool isHovered = frame.offer(box, tip, [this, color = count.color] {
            context_.startEditing();
            context_.toolbox().select(partsWithColor(*context_.level(), color));
        });
        frame.painter.setPen(Qt::NoPen);
        frame.painter.setBrush(!fits       ? look::withAlpha(look::kFatal, 0.55)
                               : isHovered ? look::kRaised
                                           : look::kCanvas);
        frame.painter.drawRoundedRect(box.adjusted(1, 2, -1, -2), 9, 9);
        drawBall(frame.painter, {box.left() + 12, box.center().y()}, 7, &swatch);
        look::drawText(frame.painter, box.adjusted(22, 0, 0, 0),
                       QString("%1/%2").arg(count.items).arg(count.needed), fits ? look::kMuted : look::kText,
                       look::font(count.needed > 9 ? 10 : 11), Qt::AlignVCenter);
    }
}

}  // namespace sw
