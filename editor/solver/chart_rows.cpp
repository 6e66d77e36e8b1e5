#include "solver/chart_rows.h"

#include <QHBoxLayout>

#include "solver/line_strip.h"
#include "solver/win_rates.h"

namespace sw {

ChartRows newChartRows(LevelContext& context, GameEditors games) {
    const auto newRow = [](Chart* common, int stretch) {
        auto* row = new QHBoxLayout(new QWidget);
        row->setContentsMargins(12, 2, 12, 6);
        row->setSpacing(18);
        row->addWidget(common, stretch);
        return row;
    };
    QHBoxLayout* branching = newRow(new LineStrip(context, games), 5);
    QHBoxLayout* bots = newRow(new WinRates(context), 12);
    for (std::size_t game = 0; game < games.size(); ++game) {
        const GameEditor::Charts charts = games[game]->newCharts(context);
        for (QWidget* chart : charts.branching + charts.bots) {
            (charts.bots.contains(chart) ? bots : branching)->addWidget(chart, 4);
            chart->hide();
            QObject::connect(&context, &LevelContext::levelChanged, chart, [&context, chart, game] {
                chart->setVisible(context.level() && gameIndexOf(context) == game);
            });
        }
    }
    return {branching->parentWidget(), bots->parentWidget()};
}

}  // namespace sw
