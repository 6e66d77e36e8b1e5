#pragma once

#include "games/game_editor.h"
#include "window/context/level_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// A small titled picture of what is known about the level, redrawn whenever the level or the playhead
/// changes.
class Chart : public DrawnWidget {
public:
    Chart(LevelContext& context, const QString& title);

protected:
    /// `area` is what the title leaves. There is a level.
    virtual void drawBody(Frame& frame, const QRectF& area) = 0;

    LevelContext& context() const { return context_; }
    static void drawLabel(Frame& frame, const QRectF& box, const QString& text,
                          int alignment = Qt::AlignCenter);
    /// Says why there is nothing to draw.
    static void drawNotice(Frame& frame, const QRectF& area, const QString& text);

private:
    void draw(Frame& frame) final;

    LevelContext& context_;
};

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

/// Where players can go wrong: along the line, and beside it the charts of the open level's game.
QWidget* newChartRow(LevelContext& context, GameEditors games);

}  // namespace sw
