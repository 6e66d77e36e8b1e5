#pragma once

#include <QCoreApplication>

#include "games/game_editor.h"
#include "window/context/level_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// What a heatmap's colors mean, where they stand for verdicts on moves.
class HeatLegend : public DrawnWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::HeatLegend)

public:
    explicit HeatLegend(LevelContext& context);

protected:
    void draw(Frame& frame) override;
    LevelContext& context() const { return context_; }
    /// Returns where the text ends.
    double write(QPainter& painter, double left, const QString& text) const;

private:
    LevelContext& context_;
};

/// Above the canvas: what the heatmap shows, and its legend.
QWidget* newHeatBar(LevelContext& context, GameEditors games);

}  // namespace sw
