#include <numeric>

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QPainter>

#include "support/paint/look.h"
#include "window/context/heatmap.h"
#include "window/design/solver/chart.h"

namespace sw {
namespace {

constexpr double kWidestBar = 64;
constexpr double kRowHeight = 14;

/// Draws the game's LinePlot. A click goes to that step.
class LineStrip : public Chart {
    Q_DECLARE_TR_FUNCTIONS(sw::LineStrip)

public:
    LineStrip(LevelContext& context, GameEditors games)
        : Chart(context, tr("Moves at each step")), games_(games) {
        connect(&context.heatmap().lineAnalyzer(), &LineAnalyzer::changed, this, &Chart::refresh);
    }

protected:
    void drawBody(Frame& frame, const QRectF& area) override {
        Playhead& playhead = context().playhead();
        const int steps = playhead.length();
        if (steps == 0) {
            drawNotice(
                frame, area,
                context().isInPlay() ? tr("Your moves will show here.") : tr("There is no line to follow."));
            return;
        }
        auto [bands, legend, bars, shares] = games_[gameIndexOf(context())]->plotLine(context());
        bars.resize(steps);
        int tallest = 1;
        for (const LinePlot::Bar& bar : bars)
            tallest = std::max(tallest, std::reduce(bar.counts.begin(), bar.counts.end()));
        const QRectF plot = area.adjusted(24, 2, -6, -2 * kRowHeight - 3);
        const double pitch = std::min(kWidestBar, plot.width() / steps);
        const double gap = pitch > 4 ? 1 : 0;
        drawLabel(frame, {area.left(), plot.top(), 20, 10}, QString::number(tallest),
                  Qt::AlignRight | Qt::AlignVCenter);
        drawLabel(frame, {area.left(), plot.bottom() - 10, 20, 10}, "0", Qt::AlignRight | Qt::AlignVCenter);
        const int labelEvery = pitch >= 18 ? 1 : 5 * static_cast<int>(std::ceil(28 / pitch / 5));
        for (int step = 0; step < steps; ++step) {
            const QRectF column(plot.left() + step * pitch, plot.top(), pitch, plot.height());
            const QString tip = tr("Before move %1: ").arg(step + 1) + bars[step].tip;
            const bool isOver = frame.offer(column, tip, [&playhead, step] { playhead.seek(step); });
            if (isOver || step == playhead.step()) frame.painter.fillRect(column, look::kOutline);
            double top = plot.bottom();
            for (std::size_t band = 0; band < bars[step].counts.size(); ++band) {
                const double height = plot.height() * bars[step].counts[band] / tallest;
                top -= height;
                frame.painter.fillRect(QRectF(column.left() + gap / 2, top, pitch - gap, height),
                                       bands[band].color);
            }
            if (step == playhead.step())
                frame.painter.fillRect(QRectF(column.left(), plot.bottom() + 1, std::max(pitch, 2.0), 2),
                                       look::kText);
            if ((step + 1) % labelEvery == 0)
                drawLabel(frame, {column.left(), plot.bottom() + 2, pitch, kRowHeight},
                          QString::number(step + 1));
        }
        QPolygonF curve;
        for (const double share : shares)
            curve << QPointF(plot.left() + (static_cast<double>(curve.size()) + 0.5) * pitch,
                             plot.bottom() - plot.height() * share);
        frame.painter.setPen(QPen(look::kText, 1.5));
        frame.painter.drawPolyline(curve);
        drawLegend(frame, {plot.left(), area.bottom() - kRowHeight, plot.width(), kRowHeight}, legend);
    }

private:
    static void drawLegend(Frame& frame, QRectF row, const std::vector<LinePlot::Band>& entries) {
        for (const LinePlot::Band& band : entries) {
            frame.painter.fillRect(QRectF(row.left(), row.center().y() - 4, 8, 8), band.color);
            drawLabel(frame, row.translated(12, 0), band.name, Qt::AlignVCenter);
            row.translate(24 + QFontMetricsF(look::font(10)).horizontalAdvance(band.name), 0);
        }
    }

    GameEditors games_;
};

}  // namespace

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
