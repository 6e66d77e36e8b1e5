#pragma once

#include <QCoreApplication>

#include "solver/chart.h"

namespace sw {

/// Each bot's win rate with its interval; with and without the fairness window, where there is one.
class WinRates : public Chart {
    Q_DECLARE_TR_FUNCTIONS(sw::WinRates)

public:
    explicit WinRates(LevelContext& context);

protected:
    void drawBody(Frame& frame, const QRectF& area) override;

private:
    void drawRate(Frame& frame, const QRectF& box, const Trial& trial) const;
    QString tipFor(const Trial& trial) const;
};

}  // namespace sw
