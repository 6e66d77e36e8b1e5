#pragma once

#include <QCoreApplication>

#include "window/design/solver/chart.h"

namespace sw {

/// A hex board colored by what befell each cell in the bots' games.
class BoardMap : public Chart {
    Q_DECLARE_TR_FUNCTIONS(sw::BoardMap)

public:
    enum class Measure { Clears, Clogs };

    BoardMap(LevelContext& context, Measure measure);

protected:
    void drawBody(Frame& frame, const QRectF& area) override;

private:
    Measure measure_;
};

}  // namespace sw
