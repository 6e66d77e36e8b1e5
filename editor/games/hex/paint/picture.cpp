#include "games/hex/paint/picture.h"

#include <algorithm>
#include <numbers>

#include <QPainter>

#include "games/hex/rules/mechanic.h"
#include "games/hex/rules/stage.h"
#include "support/paint/badges.h"

namespace sw {
namespace {

constexpr double kLargestRadius = 52;
constexpr double kSmallestLabelled = 11;
constexpr QColor kWood{0x7d, 0x55, 0x32};
constexpr QColor kIce{0xbf, 0xe9, 0xfb};

/// Half a pointy cell's width and height, for either kind.
QPointF turnedFor(hex::Tops tops, QPointF reach) {
    return tops == hex::Tops::Flat ? reach.transposed() : reach;
}

void drawTileFace(QPainter& painter, QPointF center, double radius, hex::Tops tops, const QColor& color) {
    painter.setPen(QPen(color, radius * 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    painter.drawPolygon(hexagonAt(center, radius * 0.9, tops));
}

void drawWood(QPainter& painter, QPointF center, double radius, hex::Tops tops) {
    drawCellBase(painter, center, radius, tops, kWood);
    painter.setPen(QPen(kWood.darker(135), radius * 0.05));
    const double x = tops == hex::Tops::Flat ? 0.64 : 0.78;
    for (const double y : {-0.42, 0.0, 0.42})
        painter.drawLine(center + QPointF(-x, y) * radius, center + QPointF(x, y) * radius);
}

void drawGrass(QPainter& painter, QPointF center, double radius, hex::Tops tops) {
    constexpr QColor kGreen{0x3c, 0x74, 0x2e};
    drawCellBase(painter, center, radius * 1.04, tops, kGreen);
    painter.setPen(QPen(kGreen.lighter(150), radius * 0.05, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF tuft : {QPointF(0.05, -0.4), {0.45, 0.1}, {-0.1, 0.15}, {0.1, 0.65}}) {
        for (const double lean : {-0.12, 0.0, 0.12})
            painter.drawLine(center + tuft * radius, center + (tuft + QPointF(lean, -0.2)) * radius);
    }
}

void drawBlocker(QPainter& painter, QPointF center, double radius, hex::Tops tops, hex::Blocker blocker,
                 int strength, bool hasStack) {
    if (blocker == hex::Blocker::Wood) {
        drawWood(painter, center, radius, tops);
    } else {
        const bool isIce = blocker == hex::Blocker::Ice;
        painter.setPen(QPen(isIce ? kIce : look::kOutline, radius * (hasStack ? 0.15 : 0.05), Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        // A fill would change the colors of a stack.
        painter.setBrush(hasStack ? Qt::transparent
                         : isIce  ? look::withAlpha(kIce, 0.42)
                                  : look::withAlpha(look::kCanvas, 0.66));
        painter.drawPolygon(hexagonAt(center, radius * 0.92, tops));
    }
    if (radius < kSmallestLabelled) return;
    if (blocker == hex::Blocker::Lock)
        drawPadlock(painter, center + (hasStack ? QPointF(0.62, 0) : QPointF(0, -0.2)) * radius,
                    radius * (hasStack ? 0.2 : 0.3), look::kAccent);
    // A stack's own count is in the middle.
    const QRectF label =
        hasStack || blocker == hex::Blocker::Ice
            ? QRectF(center + QPointF(0.32, 0.3) * radius, QSizeF(0.54, 0.44) * radius)
            : QRectF(center + QPointF(-0.42, blocker == hex::Blocker::Ad ? -0.23 : 0.3) * radius,
                     QSizeF(0.84, 0.46) * radius);
    look::drawChip(painter, label, blocker == hex::Blocker::Ad ? "AD" : QString::number(strength),
                   blocker == hex::Blocker::Ice    ? kIce
                   : blocker == hex::Blocker::Wood ? kWood.darker(190)
                                                   : look::kOutline);
}

void drawGoalChips(QPainter& painter, const QRectF& row, const hex::Board& board, const ThemeColors& colors) {
    motion::GoalParts parts = stageOf(board, Skin()).goal;
    if (parts.empty()) parts.push_back({.label = "tiles", .needed = board.layout().goal.tiles});
    const auto count = static_cast<double>(parts.size());
    const double width = std::min(row.width() / count, 0.55 * row.width());
    for (double left = row.center().x() - count * width / 2; const motion::GoalPart& part : parts) {
        const QRectF box =
            QRectF(std::exchange(left, left + width), row.top(), width, row.height()).adjusted(1, 0, -1, 0);
        const QColor fill = part.color == kNoColor ? look::kCanvas : look::colorOf(colors[part.color].color);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        look::drawText(
            painter, box, (QString::number(part.needed) + ' ' + QString::fromUtf8(part.label)).trimmed(),
            look::inkOn(fill), look::font(std::min(0.62 * box.height(), box.width() / 4.8), QFont::DemiBold));
    }
}

}  // namespace

HexLayout::HexLayout(const std::vector<hex::Coord>& cells, hex::Tops tops, const QRectF& area, double margin,
                     const Viewport& view)
    : tops_(tops) {
    QRectF bounds;
    const QPointF reach = turnedFor(tops, {std::numbers::sqrt3 / 2 + margin, 1 + margin});
    for (const hex::Coord cell : cells.empty() ? std::vector<hex::Coord>(1) : cells) {
        bounds |= QRectF(centerOf(cell) - reach, centerOf(cell) + reach);
    }
    radius_ = std::clamp(std::min(area.width() / bounds.width(), area.height() / bounds.height()), 1e-3,
                         kLargestRadius);
    origin_ = view.map(area.center() - bounds.center() * radius_, area);
    radius_ *= view.zoom;
}

QPointF HexLayout::centerOf(hex::Coord cell) const {
    const hex::Point point = hex::shownAt(hex::centerOf(cell), tops_);
    return origin_ + QPointF(point.x, point.y) * radius_;
}

QPolygonF HexLayout::hexagonOf(hex::Coord cell, double share) const {
    return hexagonAt(centerOf(cell), radius_ * share, tops_);
}

QRectF HexLayout::boxOf(hex::Coord cell) const {
    const QPointF reach = turnedFor(tops_, {0.86, 0.75}) * radius_;
    return {centerOf(cell) - reach, centerOf(cell) + reach};
}

hex::Point HexLayout::onPlane(QPointF point) const {
    const QPointF scaled = (point - origin_) / radius_;
    return hex::pointUnder({scaled.x(), scaled.y()}, tops_);
}

QPolygonF hexagonAt(QPointF center, double radius, hex::Tops tops) {
    const double first = tops == hex::Tops::Flat ? 0.5 : 0;
    QPolygonF corners;
    for (int corner = 0; corner < 6; ++corner) corners << center + onCircle((first + corner) / 6, radius);
    return corners;
}

void drawStack(QPainter& painter, QPointF center, double radius, hex::Tops tops, hex::Runs stack,
               const ThemeColors& colors) {
    if (stack.empty()) return;
    // A band for each run under the top, so that even one tile deep down shows.
    const double band = radius * std::min(0.17, 0.5 / static_cast<double>(stack.size()));
    const double tile = radius * 0.72;
    QPointF at = center + QPointF(0, band * static_cast<double>(stack.size()) / 2);
    for (const hex::Run& run : stack) {
        const QColor color = look::colorOf(colors[run.color].color);
        drawTileFace(painter, at, tile, tops, color.darker(150));
        drawTileFace(painter, at - QPointF(0, band * 0.25), tile, tops, color.darker(118));
        at.ry() -= band;
    }
    const ThemeColor& top = colors[stack.back().color];
    const QColor color = look::colorOf(top.color);
    drawTileFace(painter, at - QPointF(0, tile * 0.04), tile, tops,
                 look::mix(color, look::colorOf(top.highlightColor()), 0.6));
    drawTileFace(painter, at, tile, tops, color);
    if (tile < kSmallestMarked * 1.4) return;
    drawMark(painter, top, at - QPointF(0, tile * 0.46), tile * 0.24);
    const QPointF number = at + QPointF(0, tile * 0.24);
    look::drawText(painter, {number, number}, QString::number(stack.back().count), look::inkOn(color),
                   look::font(tile * 0.78, QFont::Bold));
}

void drawCellBase(QPainter& painter, QPointF center, double radius, hex::Tops tops, const QColor& fill) {
    painter.setPen(QPen(fill, radius * 0.16, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    painter.drawPolygon(hexagonAt(center, radius * 0.85, tops));
}

void drawCellBadges(QPainter& painter, const HexLayout& layout, const hex::Field& field, const Marks& marks,
                    const ThemeColors& colors) {
    for (int cell = 0; !marks.empty() && cell < field.layout().cellCount(); ++cell)
        drawBadges(painter, marks, cell,
                   layout.centerOf(field.layout().coords[cell]) + QPointF(-0.6, 0.3) * layout.radius(),
                   QPointF(0, -0.5) * layout.radius(), colors);
}

void drawField(QPainter& painter, const HexLayout& layout, const hex::Field& field, const Marks& marks,
               const ThemeColors& colors, const QColor& cellFill) {
    for (int cell = 0; cell < field.layout().cellCount(); ++cell) {
        const QPointF center = layout.centerOf(field.layout().coords[cell]);
        drawCellBase(painter, center, layout.radius(), layout.tops(), cellFill);
        if (field.ground(cell).grass > 0) drawGrass(painter, center, layout.radius(), layout.tops());
        drawStack(painter, center, layout.radius(), layout.tops(), field.stack(cell), colors);
        if (!field.isOpen(cell))
            drawBlocker(painter, center, layout.radius(), layout.tops(), field.layout().blockers[cell],
                        field.strength(cell), !field.stack(cell).empty());
        if (const ColorId color = field.layout().needs[cell]; color != kNoColor && !field.isOpen(cell)) {
            painter.setPen(QPen(look::colorOf(colors[color].color), layout.radius() * 0.12, Qt::SolidLine,
                                Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(Qt::NoBrush);
            painter.drawPolygon(hexagonAt(center, layout.radius() * 0.87, layout.tops()));
        }
    }
    drawCellBadges(painter, layout, field, marks, colors);
}

void drawBoard(QPainter& painter, const QRectF& area, const hex::Level& level, const Theme& theme,
               bool isInScene) {
    const ThemeColors colors = theme.colorsFor(level.info.palette);
    const hex::Field field(level);
    const HexLayout layout(field.layout().coords, hex::topsOf(level), area, isInScene ? 0.25 : 0);
    if (!isInScene) return drawField(painter, layout, field, marksIn(level), colors);
    for (const hex::Coord cell : field.layout().coords)
        drawCellBase(painter, layout.centerOf(cell), layout.radius() * 1.25, layout.tops(),
                     look::colorOf(theme.scene.frame));
    drawField(painter, layout, field, marksIn(level), colors, look::colorOf(theme.scene.cell));
}

void drawScreen(QPainter& painter, const QRectF& area, const hex::Level& level, const Theme& theme) {
    const ThemeColors colors = theme.colorsFor(level.info.palette);
    const hex::Board board(level);
    const double height = area.height();
    drawGoalChips(painter, {area.topLeft(), QSizeF(area.width(), 0.075 * height)}, board, colors);
    drawBoard(painter, area.adjusted(0, 0.1 * height, 0, -0.16 * height), level, theme, true);
    const int count = board.tray().size();
    const double pitch = std::min(area.width() / count, 0.16 * height);
    for (int slot = 0; slot < count; ++slot)
        drawStack(painter,
                  {area.center().x() + pitch * (slot - (count - 1) / 2.0), area.bottom() - 0.07 * height},
                  0.5 * pitch, hex::topsOf(level), board.tray()[slot], colors);
}

}  // namespace sw
