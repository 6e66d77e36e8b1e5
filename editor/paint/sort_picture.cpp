#include "paint/sort_picture.h"

#include <algorithm>
#include <cmath>

#include <QPainter>
#include <QPainterPath>

#include "paint/look.h"

namespace sw {
namespace {

/// In units, but for the first, which is in pixels.
constexpr double kLargestUnit = 56;
constexpr double kPitch = 1.42;
constexpr double kTubeWidth = 1.14;
constexpr double kFloor = 0.07;
constexpr double kRim = 0.16;
constexpr double kRowGap = 0.3;

QPainterPath glassOf(const QRectF& tube) {
    QPainterPath glass(tube.topLeft());
    glass.arcTo(tube.left(), tube.bottom() - tube.width(), tube.width(), tube.width(), 180, 180);
    glass.lineTo(tube.topRight());
    return glass;
}

void drawLock(QPainter& painter, const QRectF& tube, int lock) {
    painter.fillPath(glassOf(tube), look::withAlpha(look::kCanvas, 0.55));
    const double radius = tube.width() * 0.42;
    painter.setPen(QPen(look::kAccent, 1.2));
    painter.setBrush(look::kPanel);
    painter.drawEllipse(tube.center(), radius, radius);
    drawPadlock(painter, tube.center() - QPointF(0, radius * 0.38), radius * 0.36, look::kAccent);
    const QPointF number = tube.center() + QPointF(0, radius * 0.45);
    look::drawText(painter, {number, number}, QString::number(lock), look::kText,
                   look::font(radius * 0.7, QFont::Bold));
}

}  // namespace

std::vector<sort::Pile> authoredPiles(const sort::Level& level) {
    std::vector<sort::Pile> piles;
    std::ranges::transform(level.containers, std::back_inserter(piles), sort::Pile::of);
    return piles;
}

SortLayout::SortLayout(const std::vector<int>& capacities, const QRectF& area, double above, double below) {
    const int count = static_cast<int>(capacities.size());
    if (count == 0) return;
    const double tallest = std::ranges::max(capacities) + kFloor + kRim;
    int perRow = count;
    unit_ = 0.5;
    for (int rows = 1; rows <= count; ++rows) {
        const int columns = (count + rows - 1) / rows;
        const double unit =
            std::min({kLargestUnit, area.width() / (columns * kPitch),
                      (area.height() - rows * (above + below)) / (rows * tallest + (rows - 1) * kRowGap)});
        if (unit <= unit_) continue;
        unit_ = unit;
        perRow = columns;
    }
    const int rows = (count + perRow - 1) / perRow;
    const double rowHeight = (tallest + kRowGap) * unit_ + above + below;
    const double top = area.center().y() - (rows * rowHeight - kRowGap * unit_) / 2;
    for (int index = 0; index < count; ++index) {
        const int row = index / perRow;
        const int inRow = std::min(perRow, count - row * perRow);
        const double middle = area.center().x() + (index % perRow - (inRow - 1) / 2.0) * pitch();
        const double bottom = top + row * rowHeight + above + tallest * unit_;
        const double height = (capacities[index] + kFloor + kRim) * unit_;
        tubes_.emplace_back(middle - kTubeWidth * unit_ / 2, bottom - height, kTubeWidth * unit_, height);
    }
}

double SortLayout::pitch() const {
    return kPitch * unit_;
}

QPointF SortLayout::centerOf(int container, int place) const {
    return {tubes_[container].center().x(), tubes_[container].bottom() - (kFloor + place + 0.5) * unit_};
}

std::optional<int> SortLayout::containerAt(QPointF point) const {
    const double side = (kPitch - kTubeWidth) * unit_ / 2 + 0.5;
    for (int index = 0; index < size(); ++index) {
        if (tubes_[index].adjusted(-side, -unit_ * 0.6, side, unit_ * 0.4).contains(point)) return index;
    }
    return std::nullopt;
}

int SortLayout::placeAt(int container, QPointF point) const {
    return static_cast<int>(std::floor((tubes_[container].bottom() - point.y()) / unit_ - kFloor));
}

void drawContainer(QPainter& painter, const SortLayout& layout, int container, const sort::Pile& pile,
                   const Pigments& pigments) {
    const QRectF& tube = layout.tube(container);
    const double line = std::clamp(layout.unit() * 0.04, 0.6, 2.0);
    if (pile.gone) {
        painter.strokePath(glassOf(tube), QPen(look::kRaised, line, Qt::DotLine));
        return;
    }
    const QColor edge =
        pile.only == kNoColor ? look::kOutline.lighter(120) : look::colorOf(pigments[pile.only].color);
    painter.fillPath(glassOf(tube), look::withAlpha(edge, 0.16));
    painter.strokePath(glassOf(tube), QPen(edge, line));
    painter.setPen(QPen(edge, line * 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(tube.topLeft() - QPointF(line, 0), tube.topRight() + QPointF(line, 0));

    const double radius = layout.ballRadius();
    for (int place = 0; place < pile.capacity; ++place) {
        const QPointF center = layout.centerOf(container, place);
        if (place >= pile.height) {
            drawSymbol(painter, pile.only == kNoColor ? Symbol::Circle : pigments[pile.only].symbol, center,
                       radius * (pile.only == kNoColor ? 0.14 : 0.4), look::withAlpha(edge, 0.55));
            continue;
        }
        drawBall(painter, center, radius,
                 pile.places[place] == kNoColor ? nullptr : &pigments[pile.places[place]]);
        if ((pile.faceDown >> place & 1) == 0) continue;
        // Half covered: the designer sees the color, the player will not.
        painter.setPen(Qt::NoPen);
        painter.setBrush(look::kUndecided);
        painter.drawChord(QRectF(center, center).adjusted(-radius, -radius, radius, radius), 45 * 16,
                          180 * 16);
        const QPointF mark = center - QPointF(0.36, 0.36) * radius;
        look::drawText(painter, {mark, mark}, "?", look::kText, look::font(radius * 0.8, QFont::Bold));
    }
    if (pile.lock > 0) drawLock(painter, tube, pile.lock);
}

}  // namespace sw
