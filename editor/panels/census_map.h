#pragma once

#include "panels/chart.h"

namespace sw {

/// A sort level's positions by depth and by distance to a win, with its dead ends.
class CensusMap : public Chart {
public:
    explicit CensusMap(Workbench& bench);

protected:
    void drawBody(Frame& frame, const QRectF& area) override;

private:
    void drawCells(Frame& frame, const QRectF& area, const sort::Census& census);
};

}  // namespace sw
