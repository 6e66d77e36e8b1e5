#include "window/design/canvas/palette_strip.h"

#include <QInputDialog>
#include <QPainter>

#include "support/paint/look.h"
#include "support/paint/pieces.h"

namespace sw {
namespace {

constexpr double kSwatch = 32;
constexpr double kPadding = 5;
constexpr double kTitle = 26;

}  // namespace

QKeySequence PaletteStrip::keyOf(int swatch) {
    return {(swatch < 10 ? "" : "Alt+") + QString::number((swatch + 1) % 10)};
}

QRectF PaletteStrip::arrange(const QRectF& area) {
    colors_ = toolbox_.swatches();
    const int rows = std::max(1, static_cast<int>((area.height() - kTitle - kPadding) / kSwatch));
    columns_ = std::max(2, (static_cast<int>(colors_.size()) + rows) / rows);
    area_ = {area.topLeft(), QSizeF(columns_ * kSwatch + 2 * kPadding, area.height())};
    return area.adjusted(area_.width(), 0, 0, 0);
}

QRectF PaletteStrip::boxOf(int swatch) const {
    const int row = swatch / columns_;
    return {area_.topLeft() + QPointF(kPadding + swatch % columns_ * kSwatch, kTitle + row * kSwatch),
            QSizeF(kSwatch, kSwatch)};
}

void PaletteStrip::draw(Frame& frame) const {
    frame.painter.fillRect(area_, look::mix(look::kCanvas, look::kPanel, 0.5));
    frame.offer(area_, {});
    look::drawText(frame.painter, {area_.topLeft(), QSizeF(area_.width(), kTitle)}, tr("Colors"),
                   look::kMuted, look::font(11, QFont::DemiBold));

    for (int swatch = 0; swatch < std::ssize(colors_); ++swatch) {
        const ThemeColor& color = colors_[swatch];
        const QRectF box = boxOf(swatch);
        const bool isBrush = usesColor(toolbox_.tool()) && toolbox_.color() == color.name;
        const QString key =
            swatch < kNumbered ? " (" + keyOf(swatch).toString(QKeySequence::NativeText) + ")" : "";
        const bool isHovered =
            frame.offer(box,
                        tr("%1\nDrag it onto the board, or click to paint with it%2")
                            .arg(QString::fromStdString(color.name), key),
                        [this, isBrush, name = color.name] {
                            isBrush ? toolbox_.setTool(Tool::Select) : toolbox_.setColor(name);
                        });
        if (isHovered || isBrush) {
            frame.painter.setPen(isBrush ? QPen(look::kAccent, 1.5) : QPen(Qt::NoPen));
            frame.painter.setBrush(look::kRaised);
            frame.painter.drawRoundedRect(box, 7, 7);
        }
        drawBall(frame.painter, box.center(), kSwatch * 0.36, &color);
        if (swatch < 10)
            look::drawText(frame.painter, box.adjusted(0, 0, -0.5, 1), keyOf(swatch).toString(), look::kMuted,
                           look::font(8), Qt::AlignRight | Qt::AlignBottom);
    }
    const QRectF box = boxOf(static_cast<int>(colors_.size()));
    const bool isHovered =
        frame.offer(box, tr("Paint with a color of another name"), [this] { askForColor(); });
    drawSymbol(frame.painter, Symbol::Plus, box.center(), 6, isHovered ? look::kAccent : look::kOutline);
}

void PaletteStrip::askForColor() const {
    const QString name =
        QInputDialog::getText(&parent_, tr("Another color"), tr("Its name in the level's file:")).trimmed();
    if (!name.isEmpty()) toolbox_.setColor(name.toStdString());
}

std::optional<ThemeColor> PaletteStrip::colorAt(QPointF point) const {
    for (int swatch = 0; swatch < std::ssize(colors_); ++swatch) {
        if (boxOf(swatch).contains(point)) return colors_[swatch];
    }
    return std::nullopt;
}

}  // namespace sw
