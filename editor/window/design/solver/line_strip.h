#pragma once

#include <QCoreApplication>

#include "games/game_editor.h"
#include "window/design/solver/chart.h"

namespace sw {

/// The moves at each step of a line, by kind.
struct LinePlot {
    struct Band {
        QString name;
        QColor color;
    };
    struct Bar {
        /// One for each band.
        std::vector<int> counts;
        QString tip = QObject::tr("not worked out yet");
    };

    /// From the bottom of a bar up.
    std::vector<Band> bands;
    std::vector<Band> legend;
    /// The last steps may be missing.
    std::vector<Bar> bars;
    /// Drawn over the bars: a share from 0 to 1 for each step.
    std::vector<double> curve;
};

/// Draws the game's LinePlot. A click goes to that step.
class LineStrip : public Chart {
    Q_DECLARE_TR_FUNCTIONS(sw::LineStrip)

public:
    LineStrip(LevelContext& context, GameEditors games);

protected:
    void drawBody(Frame& frame, const QRectF& area) override;

private:
    static void drawLegend(Frame& frame, QRectF row, const std::vector<LinePlot::Band>& entries);

    GameEditors games_;
};

}  // namespace sw
