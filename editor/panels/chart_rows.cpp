#include "panels/chart_rows.h"

#include <QHBoxLayout>

#include "panels/board_map.h"
#include "panels/census_map.h"
#include "panels/line_strip.h"
#include "panels/move_matrix.h"
#include "panels/win_rates.h"

namespace sw {
namespace {

/// A chart for both games, and beside it two that show only for one kind of level.
template <class Kind>
QWidget* newRow(Workbench& bench, Chart* common, int commonStretch, std::array<Chart*, 2> particular) {
    auto* panel = new QWidget;
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins(12, 2, 12, 6);
    row->setSpacing(18);
    row->addWidget(common, commonStretch);
    for (Chart* chart : particular) {
        row->addWidget(chart, 4);
        chart->hide();
        QObject::connect(&bench, &Workbench::levelChanged, chart,
                         [&bench, chart] { chart->setVisible(std::get_if<Kind>(bench.level().get())); });
    }
    return panel;
}

}  // namespace

QWidget* newBranchingPanel(Workbench& bench) {
    return newRow<sort::Level>(bench, new LineStrip(bench), 5, {new MoveMatrix(bench), new CensusMap(bench)});
}

QWidget* newBotsPanel(Workbench& bench) {
    return newRow<hex::Level>(
        bench, new WinRates(bench), 12,
        {new BoardMap(bench, BoardMap::Measure::Clears), new BoardMap(bench, BoardMap::Measure::Clogs)});
}

}  // namespace sw
