#include "solver/chart_rows.h"

#include <QHBoxLayout>

#include "hex/board_map.h"
#include "sort/position_map.h"
#include "solver/line_strip.h"
#include "sort/move_matrix.h"
#include "solver/win_rates.h"

namespace sw {
namespace {

/// A chart for both games, and beside it two that show only for one kind of level.
template <class Kind>
QWidget* newRow(LevelContext& context, Chart* common, int commonStretch, std::array<Chart*, 2> particular) {
    auto* panel = new QWidget;
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins(12, 2, 12, 6);
    row->setSpacing(18);
    row->addWidget(common, commonStretch);
    for (Chart* chart : particular) {
        row->addWidget(chart, 4);
        chart->hide();
        QObject::connect(&context, &LevelContext::levelChanged, chart,
                         [&context, chart] { chart->setVisible(std::get_if<Kind>(context.level().get())); });
    }
    return panel;
}

}  // namespace

QWidget* newBranchingPanel(LevelContext& context) {
    return newRow<sort::Level>(context, new LineStrip(context), 5, {new MoveMatrix(context), new PositionMap(context)});
}

QWidget* newBotsPanel(LevelContext& context) {
    return newRow<hex::Level>(
        context, new WinRates(context), 12,
        {new BoardMap(context, BoardMap::Measure::Clears), new BoardMap(context, BoardMap::Measure::Clogs)});
}

}  // namespace sw
