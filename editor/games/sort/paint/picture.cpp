#include "games/sort/paint/picture.h"

#include <algorithm>
#include <cmath>

#include <QPainter>

#include "games/sort/paint/marks.h"
#include "games/sort/rules/mechanic.h"
#include "games/sort/rules/stage.h"
#include "support/paint/look.h"

namespace sw {
namespace {

/// In units, but for the first, which is in pixels.
constexpr double kLargestUnit = 56;
constexpr double kPitch = 1.42;
constexpr double kTubeWidth = 1.14;
constexpr double kFloor = 0.07;
constexpr double kRim = 0.16;
constexpr double kRowGap = 0.3;

/// One place of a bottle, with a hairline above it, so that like layers can still be counted.
void drawLiquid(QPainter& painter, const SortLayout& layout, int container, int place, const QColor& fill) {
    const double unit = layout.unit();
    const QRectF inside = layout.tube(container).adjusted(kFloor * unit, 0, -kFloor * unit, -kFloor * unit);
    const double top = layout.centerOf(container, place).y() - unit / 2;
    QPainterPath layer;
    layer.addRect(inside.left(), top + unit * 0.025, inside.width(), unit * 0.975);
    QLinearGradient shade(inside.topLeft(), inside.topRight());
    shade.setStops({{0, fill.lighter(112)}, {0.3, fill}, {0.7, fill}, {1, fill.darker(122)}});
    // Only the lowest layer reaches the round bottom.
    painter.fillPath(place == 0 ? layer & glassOf(inside) : layer, shade);
}

}  // namespace

QPainterPath glassOf(const QRectF& tube) {
    QPainterPath glass(tube.topLeft());
    glass.arcTo(tube.left(), tube.bottom() - tube.width(), tube.width(), tube.width(), 180, 180);
    glass.lineTo(tube.topRight());
    return glass;
}

std::vector<sort::Pile> authoredPiles(const sort::Level& level) {
    std::vector<sort::Pile> piles;
    std::ranges::transform(level.containers, std::back_inserter(piles), sort::Pile::of);
    return piles;
}

SortLayout::SortLayout(const std::vector<sort::Pile>& piles, const QRectF& area, double above, double below,
                       const Viewport& view, bool endsInSpare)
    : rows_(sort::shownRows(std::span(piles).first(piles.size() - endsInSpare))) {
    rows_.back() += endsInSpare;
    const double tallest = std::ranges::max(piles, {}, &sort::Pile::capacity).capacity + kFloor + kRim;
    const auto count = static_cast<double>(rows_.size());
    const double unit = std::clamp(
        std::min(area.width() / (std::ranges::max(rows_) * kPitch),
                 (area.height() - count * (above + below)) / (count * tallest + (count - 1) * kRowGap)),
        0.5, kLargestUnit);
    unit_ = unit * view.zoom;
    const double rowHeight = (tallest + kRowGap) * unit + above + below;
    const double top =
        area.center().y() - (static_cast<double>(rows_.size()) * rowHeight - kRowGap * unit) / 2;
    for (int row = 0; row < std::ssize(rows_); ++row) {
        for (int column = 0; column < rows_[row]; ++column) {
            const QPointF foot =
                view.map({area.center().x() + (column - (rows_[row] - 1) / 2.0) * kPitch * unit,
                          top + row * rowHeight + above + tallest * unit},
                         area);
            const double height = (piles[tubes_.size()].capacity + kFloor + kRim) * unit_;
            tubes_.emplace_back(foot.x() - kTubeWidth * unit_ / 2, foot.y() - height, kTubeWidth * unit_,
                                height);
        }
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
                   const Marks& marks, const ThemeColors& colors, Skin skin, bool isForPlayer) {
    const QRectF& tube = layout.tube(container);
    const double line = std::clamp(layout.unit() * 0.04, 0.6, 2.0);
    if (pile.gone) {
        painter.strokePath(glassOf(tube), QPen(look::kRaised, line, Qt::DotLine));
        return;
    }
    const QColor edge =
        pile.only == kNoColor ? look::kOutline.lighter(120) : look::colorOf(colors[pile.only].color);
    painter.fillPath(glassOf(tube), look::withAlpha(edge, 0.16));
    painter.strokePath(glassOf(tube), QPen(edge, line));
    painter.setPen(QPen(edge, line * 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(tube.topLeft() - QPointF(line, 0), tube.topRight() + QPointF(line, 0));

    const double radius = layout.ballRadius();
    for (int place = 0; place < pile.capacity; ++place) {
        const QPointF center = layout.centerOf(container, place);
        if (place >= pile.height) {
            drawSymbol(painter, pile.only == kNoColor ? Symbol::Circle : colors[pile.only].symbol, center,
                       radius * (pile.only == kNoColor ? 0.14 : 0.4), look::withAlpha(edge, 0.55));
            continue;
        }
        if (isForPlayer && (pile.faceDown >> place & 1) != 0) {
            if (skin == Skin::Water) {
                drawLiquid(painter, layout, container, place, look::kUndecided);
            } else {
                drawSymbol(painter, Symbol::Circle, center, radius / 0.75, look::kUndecided);
            }
            look::drawText(painter, {center, center}, "?", look::kText,
                           look::font(radius * 1.1, QFont::Bold));
            continue;
        }
        const ThemeColor* color = pile.places[place] == kNoColor ? nullptr : &colors[pile.places[place]];
        if (skin == Skin::Water && color) {
            drawLiquid(painter, layout, container, place, look::colorOf(color->color));
            if (radius >= kSmallestMarked) drawMark(painter, *color, center, radius * 0.42);
        } else {
            drawBall(painter, center, radius, color);
        }
        if ((pile.faceDown >> place & 1) == 0) continue;
        // Half covered: the designer sees the color, the player will not.
        painter.setPen(Qt::NoPen);
        painter.setBrush(look::kUndecided);
        const QRectF box = QRectF(center, center).adjusted(-radius, -radius, radius, radius);
        if (skin == Skin::Water) {
            painter.drawPolygon(QPolygonF({box.bottomLeft(), box.topLeft(), box.topRight()}));
        } else {
            painter.drawChord(box, 45 * 16, 180 * 16);
        }
        const QPointF mark = center - QPointF(0.36, 0.36) * radius;
        look::drawText(painter, {mark, mark}, "?", look::kText, look::font(radius * 0.8, QFont::Bold));
    }
    drawMarksOn(painter, layout, container, pile, marks, colors);
}

void drawBoard(QPainter& painter, const QRectF& area, const sort::Level& level, const Theme& theme,
               bool isInScene) {
    const ThemeColors colors = theme.colorsFor(level.info.palette);
    const std::vector<sort::Pile> piles = authoredPiles(level);
    const Marks marks = marksIn(level);
    const SortLayout layout(piles, area, 0, 0);
    for (int index = 0; index < layout.size(); ++index)
        drawContainer(painter, layout, index, piles[index], marks, colors, theme.feel.skin, isInScene);
    drawLinksAndItemMarks(painter, layout, marks, colors);
}

void drawScreen(QPainter& painter, const QRectF& area, const sort::Level& level, const Theme& theme) {
    drawBoard(painter, area, level, theme, true);
}

}  // namespace sw
