#pragma once

#include "solver/chart.h"

namespace sw {

/// Every legal move of a sort board, by source and target. A click makes the move.
class MoveMatrix : public Chart {
public:
    explicit MoveMatrix(LevelContext& context);

protected:
    void drawBody(Frame& frame, const QRectF& area) override;
};

}  // namespace sw
