#pragma once

#include <QCoreApplication>

#include "window/design/solver/chart.h"

namespace sw {

/// A sort level's positions by depth and by distance to a win, with its dead ends.
class PositionMap : public Chart {
    Q_DECLARE_TR_FUNCTIONS(sw::PositionMap)

public:
    explicit PositionMap(LevelContext& context);

protected:
    void drawBody(Frame& frame, const QRectF& area) override;

private:
    void drawCells(Frame& frame, const QRectF& area, const sort::PositionCounts& counts);
};

}  // namespace sw
