#pragma once

#include <vector>

#include <QRectF>

#include "games/hex/rules/field.h"
#include "games/hex/rules/runs.h"
#include "games/hex/rules/tops.h"
#include "support/paint/look.h"
#include "support/paint/pieces.h"

namespace sw {

/// Cells as large as an area allows, with `margin` cell radii kept free all around.
class HexLayout {
public:
    HexLayout() = default;
    HexLayout(const std::vector<hex::Coord>& cells, hex::Tops tops, const QRectF& area, double margin = 0,
              const Viewport& view = {});

    double radius() const { return radius_; }
    hex::Tops tops() const { return tops_; }
    QPointF centerOf(hex::Coord cell) const;
    /// The cell's outline, at that share of its size.
    QPolygonF hexagonOf(hex::Coord cell, double share) const;
    /// About as large as the cell, and overlaps no other's.
    QRectF boxOf(hex::Coord cell) const;
    /// On the rules' plane, however the board is turned.
    hex::Point onPlane(QPointF point) const;
    hex::Coord coordAt(QPointF point) const { return hex::cellAt(onPlane(point)); }

private:
    hex::Tops tops_ = hex::Tops::Pointy;
    QPointF origin_;
    double radius_ = 1;
};

QPolygonF hexagonAt(QPointF center, double radius, hex::Tops tops);
/// A stack seen from above and a little from the front, on a cell of that radius.
void drawStack(QPainter& painter, QPointF center, double radius, hex::Tops tops, hex::Runs stack,
               const ThemeColors& colors);

void drawCellBase(QPainter& painter, QPointF center, double radius, hex::Tops tops, const QColor& fill);

void drawCellBadges(QPainter& painter, const HexLayout& layout, const hex::Field& field, const Marks& marks,
                    const ThemeColors& colors);
/// Every cell with its stack and whatever closes it.
void drawField(QPainter& painter, const HexLayout& layout, const hex::Field& field, const Marks& marks,
               const ThemeColors& colors, const QColor& cellFill = look::kRaised.lighter(112));

void drawBoard(QPainter& painter, const QRectF& area, const hex::Level& level, const Theme& theme,
               bool isInScene);
void drawScreen(QPainter& painter, const QRectF& area, const hex::Level& level, const Theme& theme);

}  // namespace sw
