#include "canvas/palette_strip.h"

#include <QPainter>

#include "paint/look.h"
#include "paint/pieces.h"

namespace sw {
namespace {

constexpr double kSwatch = 30;
constexpr double kPadding = 6;
constexpr double kTitle = 26;

}  // namespace

QRectF PaletteStrip::arrange(const QRectF& area, const std::vector<Pigment>& ofLevel) {
    pigments_ = defaultTheme().pigments;
    std::ranges::copy_if(ofLevel, std::back_inserter(pigments_),
                         [](const Pigment& pigment) { return !defaultTheme().find(pigment.name); });
    const int rows = std::max(1, static_cast<int>((area.height() - kTitle - kPadding) / kSwatch));
    columns_ = std::max(2, (static_cast<int>(pigments_.size()) + rows - 1) / rows);
    area_ = {area.topLeft(), QSizeF(columns_ * kSwatch + 2 * kPadding, area.height())};
    return area.adjusted(area_.width(), 0, 0, 0);
}

QRectF PaletteStrip::boxOf(int swatch) const {
    const int row = swatch / columns_;
    return {area_.topLeft() + QPointF(kPadding + swatch % columns_ * kSwatch, kTitle + row * kSwatch),
            QSizeF(kSwatch, kSwatch)};
}

void PaletteStrip::draw(Frame& frame, const std::optional<Pigment>& brush) const {
    frame.painter.fillRect(area_, look::mix(look::kCanvas, look::kPanel, 0.5));
    look::drawText(frame.painter, {area_.topLeft(), QSizeF(area_.width(), kTitle)}, "Colors", look::kMuted,
                   look::font(11, QFont::DemiBold));
    for (int swatch = 0; swatch < std::ssize(pigments_); ++swatch) {
        const Pigment& pigment = pigments_[swatch];
        const QRectF box = boxOf(swatch);
        const bool isHovered = frame.offer(box, QString::fromStdString(pigment.name) +
                                                    "\nDrag it onto the board, or click to paint with it");
        const bool isBrush = brush && brush->name == pigment.name;
        if (isHovered || isBrush) {
            frame.painter.setPen(isBrush ? QPen(look::kAccent, 1.5) : QPen(Qt::NoPen));
            frame.painter.setBrush(look::kRaised);
            frame.painter.drawRoundedRect(box, 7, 7);
        }
        drawBall(frame.painter, box.center(), kSwatch * 0.4, &pigment);
    }
}

std::optional<Pigment> PaletteStrip::pigmentAt(QPointF point) const {
    for (int swatch = 0; swatch < std::ssize(pigments_); ++swatch) {
        if (boxOf(swatch).contains(point)) return pigments_[swatch];
    }
    return std::nullopt;
}

}  // namespace sw
