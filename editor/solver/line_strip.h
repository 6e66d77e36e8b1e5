#pragma once

#include "solver/chart.h"

namespace sw {

/// A bar for each step of the line, made of its moves by kind. A click goes to that step.
class LineStrip : public Chart {
public:
    explicit LineStrip(LevelContext& context);

protected:
    void drawBody(Frame& frame, const QRectF& area) override;

private:
    /// From the bottom of a bar up.
    struct Band {
        QString name;
        QColor color;
    };

    struct Bar {
        /// One for each band; none while the step has not been worked out.
        std::vector<int> counts;
        QString tip;
    };

    std::vector<Band> bands() const;
    Bar barAt(int step) const;
    void drawFreeCells(Frame& frame, const QRectF& plot, double pitch) const;
    void drawLegend(Frame& frame, const QRectF& row) const;
};

}  // namespace sw
