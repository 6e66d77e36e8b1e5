#include "window/design/canvas/surface.h"

#include <cmath>

#include <QPainter>

#include "support/paint/look.h"
#include "window/context/heatmap.h"
#include "window/context/playback.h"

namespace sw {

Surface::Surface(LevelContext& context) : context_(context), chips_(context, *this) {
    connect(&chips_, &DropChips::changed, this, &Surface::changed);
}

std::optional<Part> Surface::partToward(const Part& from, Direction direction) const {
    const std::vector<PartBox> all = stops();
    const auto start = std::ranges::find(all, from, &PartBox::part);
    if (start == all.end()) return all.empty() ? std::nullopt : std::optional(all.front().part);
    const QPointF ahead =
        std::array{QPointF(-1, 0), QPointF(1, 0), QPointF(0, -1), QPointF(0, 1)}[static_cast<int>(direction)];
    std::optional<Part> best;
    double leastCost = HUGE_VAL;
    for (const PartBox& stop : all) {
        const QPointF way = stop.box.center() - start->box.center();
        const double along = QPointF::dotProduct(way, ahead);
        const double aside = std::abs(way.x() * ahead.y() - way.y() * ahead.x());
        // Steep enough that the next cell of a row wins over the nearer one above it.
        const double cost = along + 2.5 * aside;
        if (along < 2 || cost >= leastCost - 0.01) continue;
        leastCost = cost;
        best = stop.part;
    }
    return best;
}

Parts Surface::partsWithin(const QRectF& band) const {
    Parts parts;
    for (const PartBox& stop : stops()) {
        if (band.contains(stop.box.center())) parts.push_back(stop.part);
    }
    return parts;
}

void Surface::drawSelection(QPainter& painter, bool isOnBoard) const {
    if (!isEditing()) return;
    painter.setBrush(Qt::NoBrush);
    for (const Part& part : toolbox().selection()) {
        if (liesOnBoard(part) != isOnBoard) continue;
        const QPainterPath outline = outlineOf(part);
        // A dark edge keeps the mark clear on a piece of any color.
        painter.strokePath(outline, QPen(look::kCanvas, 5));
        painter.strokePath(outline, QPen(look::kText, 2.2));
    }
    for (const Part& part : context_.spotlight()) {
        if (liesOnBoard(part) == isOnBoard) painter.strokePath(outlineOf(part), QPen(look::kAccent, 3));
    }
    for (const Part& part : toolbox().pins().parts) {
        const QRectF box = liesOnBoard(part) == isOnBoard ? outlineOf(part).boundingRect() : QRectF();
        if (box.isEmpty()) continue;
        const QRectF badge(box.topLeft() + QPointF(-2, -2), QSizeF(18, 18));
        look::drawChip(painter, badge, {}, look::kOutline);
        look::icon("pin").paint(&painter, badge.toRect().adjusted(3, 3, -3, -3));
    }
}

void Surface::drawTesterHeat(Frame& frame) const {
    const TesterHeat measure = context_.heatmap().testerHeat();
    if (measure == TesterHeat::Off || chips_.isOn()) return;
    const std::map<int, double> heat =
        context_.playback().testerGames().heatOf(measure, context_.playhead().stepsMade());
    double hottest = 0;
    for (const auto& [place, value] : heat) hottest = std::max(hottest, value);
    frame.painter.save();
    frame.painter.setClipRect(boardArea_);
    for (const auto& [place, value] : heat) {
        const std::optional<Part> part = partOfPlace(place);
        if (!part) continue;
        const QColor color = look::heat(hottest > 0 ? value / hottest : 0);
        frame.painter.fillPath(outlineOf(*part), look::withAlpha(color, 0.22));
        frame.painter.strokePath(outlineOf(*part), QPen(color, 3));
        const QRectF room = chipBoxOf(*part);
        const QRectF chip(room.center().x() - 20, room.bottom() - 16, 40, 16);
        const QString figure =
            measure == TesterHeat::Hesitated ? QString("%1 s").arg(value, 0, 'f', 1) : QString::number(value);
        look::drawChip(frame.painter, chip, figure, color);
        frame.offer(
            chip, (measure == TesterHeat::Went        ? tr("Testers' moves to here: ")
                   : measure == TesterHeat::Hesitated ? tr("Testers' mean pause before a move to here: ")
                                                      : tr("Games lost or given up after a move to here: ")) +
                      figure);
    }
    frame.painter.restore();
}

void Surface::drawTargets(QPainter& painter) const {
    if (!context_.isInPlay()) return;
    painter.save();
    painter.setClipRect(boardArea_);
    for (const int place : context_.playback().play().controller().targets())
        painter.strokePath(outlineOf(*partOfPlace(place)), QPen(look::kAccent, 3));
    painter.restore();
}

bool Surface::aimAt(QPointF point) const {
    PlayController& controller = context_.playback().play().controller();
    if (!context_.isInPlay() || !controller.isAiming()) return false;
    const std::vector<int> targets = controller.targets();
    const auto chosen = std::ranges::find_if(
        targets, [&](int place) { return outlineOf(*partOfPlace(place)).contains(point); });
    if (chosen != targets.end()) controller.choose(*chosen);
    return true;
}

void offerRemoval(Frame& frame, QPointF center, const QString& tip, std::function<void()> remove) {
    const QRectF box(center - QPointF(7, 7), QSizeF(14, 14));
    const bool isHovered = frame.offer(box, tip, std::move(remove));
    frame.painter.setPen(Qt::NoPen);
    frame.painter.setBrush(isHovered ? look::kFatal : look::kOutline);
    frame.painter.drawEllipse(box);
    frame.painter.setPen(QPen(look::kText, 1.4, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF arm : {QPointF(2.6, 2.6), QPointF(2.6, -2.6)})
        frame.painter.drawLine(center - arm, center + arm);
}

void drawHandLabel(QPainter& painter, QPointF above, const QString& text, const QColor& fill) {
    const double width = QFontMetricsF(look::font(13, QFont::DemiBold)).horizontalAdvance(text) + 16;
    const double left = std::max(2.0, std::min(above.x() - width / 2, painter.device()->width() - width - 2));
    look::drawChip(painter, {left, std::max(2.0, above.y() - 24), width, 18}, text, fill);
}

}  // namespace sw
