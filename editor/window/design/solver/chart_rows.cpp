#include "window/design/solver/chart_rows.h"

#include <QHBoxLayout>

#include "window/design/solver/line_strip.h"

namespace sw {

QWidget* newChartRow(LevelContext& context, GameEditors games) {
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(12, 2, 12, 6);
    row->setSpacing(18);
    row->addWidget(new LineStrip(context, games), 5);
    for (std::size_t game = 0; game < games.size(); ++game) {
        const QList<QWidget*> charts = games[game]->newCharts(context);
        for (QWidget* chart : charts) {
            row->addWidget(chart, 8 / static_cast<int>(charts.size()));
            chart->hide();
            QObject::connect(&context, &LevelContext::levelChanged, chart, [&context, chart, game] {
                chart->setVisible(context.level() && gameIndexOf(context) == game);
            });
        }
    }
    return row->parentWidget();
}

}  // namespace sw
