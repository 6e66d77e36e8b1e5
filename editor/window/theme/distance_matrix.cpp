#include "window/theme/distance_matrix.h"

#include <QPainter>

#include "support/paint/look.h"
#include "support/paint/pieces.h"
#include "window/widgets/vision_effect.h"

namespace sw {

DistanceMatrix::DistanceMatrix(ThemeContext& context) : context_(context) {
    setAccessibleName(tr("Distances"));
    setFixedSize(330, 330);
    connect(&context, &ThemeContext::changed, this, &DistanceMatrix::refresh);
}

void DistanceMatrix::draw(Frame& frame) {
    const Theme& theme = context_.theme();
    const Vision vision = context_.levelContext().vision();
    std::vector<ThemeColor> colors = theme.colors;
    colors.push_back({"board", theme.scene.cell, Symbol::Hexagon});
    const auto count = static_cast<int>(colors.size());
    const double side = std::min(44.0, 1.0 * width() / count);
    const auto boxOf = [side](int row, int column) { return QRectF(column * side, row * side, side, side); };
    std::vector<Sightings> seen;
    for (int row = 0; row < count; ++row) {
        seen.emplace_back(colors[row].color);
        const ThemeColor shown{{}, toRgb(simulate(colors[row].color, vision)), colors[row].symbol};
        drawBall(frame.painter, boxOf(row, row).center(), side * 0.47, &shown);
        frame.offer(boxOf(row, row), QString::fromStdString(colors[row].name));
        for (int column = 0; column < row; ++column) {
            const double apart = seen[row].distanceTo(seen[column], vision);
            const Grade grade = gradeOf(apart, vision, theme.checks);
            const QRectF box = boxOf(row, column);
            frame.painter.fillRect(box.adjusted(0.5, 0.5, -0.5, -0.5), inkFor(grade));
            if (side < 14) continue;
            look::drawText(frame.painter, box, QString::number(static_cast<int>(100 * apart)),
                           grade == Grade::Pass ? look::kMuted : look::inkOn(inkFor(grade)),
                           look::font(std::min(13.0, side * 0.52)));
            QString tip = namesOf({column, row + 1 == count ? ColorPair::Board : row}, theme);
            for (const Vision each : kVisions)
                tip += "\n" + titleOf(each) + ": " +
                       QString::number(seen[row].distanceTo(seen[column], each), 'f', 3);
            frame.offer(box, tip, [this, column] { context_.choose({column}); });
        }
    }
    look::drawText(frame.painter, QRectF(0, 0, width(), 60),
                   tr("Oklab distance × 100\nThe last row is the board."), look::kMuted, look::font(11),
                   Qt::AlignRight | Qt::AlignTop);
}

}  // namespace sw
