#pragma once

#include <vector>

#include <QRectF>

#include "paint/look.h"
#include "paint/pieces.h"
#include "paint/viewport.h"
#include "rules/hex/field.h"

namespace sw {

/// Cells as large as an area allows, with `margin` cell radii kept free all around.
class HexLayout {
public:
    HexLayout() = default;
    HexLayout(const std::vector<hex::Coord>& cells, const QRectF& area, double margin = 0,
              const Viewport& view = {});

    double radius() const { return radius_; }
    QPointF centerOf(hex::Coord cell) const;
    hex::Point onPlane(QPointF point) const;
    hex::Coord coordAt(QPointF point) const { return hex::cellAt(onPlane(point)); }

private:
    QPointF origin_;
    double radius_ = 1;
};

void drawCellBase(QPainter& painter, QPointF center, double radius, const QColor& fill);

/// Every cell with its stack and whatever closes it.
void drawField(QPainter& painter, const HexLayout& layout, const hex::Field& field, const Pigments& pigments,
               const QColor& cellFill = look::kRaised.lighter(112));

}  // namespace sw
