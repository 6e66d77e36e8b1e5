#pragma once

#include <QCoreApplication>

#include "window/design/solver/chart.h"

namespace sw {

/// Every legal move of a sort board, by source and target. A click makes the move.
class MoveMatrix : public Chart {
    Q_DECLARE_TR_FUNCTIONS(sw::MoveMatrix)

public:
    explicit MoveMatrix(LevelContext& context);

protected:
    void drawBody(Frame& frame, const QRectF& area) override;
};

}  // namespace sw
