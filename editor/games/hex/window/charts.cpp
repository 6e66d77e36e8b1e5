#include <QCoreApplication>

#include "games/hex/paint/picture.h"
#include "games/hex/window/editor.h"
#include "support/paint/look.h"
#include "window/context/heatmap.h"
#include "window/context/level_analysis.h"
#include "window/design/solver/chart.h"

namespace sw {
namespace {

/// A hex board colored by what befell each cell in the bots' games.
class BoardMap : public Chart {
    Q_DECLARE_TR_FUNCTIONS(sw::BoardMap)

public:
    enum class Measure { Clears, Clogs };

    BoardMap(LevelContext& context, Measure measure)
        : Chart(context,
                measure == Measure::Clears ? tr("Where players clear") : tr("Where lost games clog")),
          measure_(measure) {
        setMinimumWidth(140);
        connect(&context.analysis().winRates(), &WinRateAnalyzer::changed, this, &Chart::refresh);
    }

protected:
    void drawBody(Frame& frame, const QRectF& area) override {
        if (!context().levelAs<hex::Level>()) return;
        const WinRateAnalyzer& rates = context().analysis().winRates();
        const std::optional<ModelRuns>& runs = rates.full() ? rates.full() : rates.rough();
        if (!runs)
            return drawNotice(frame, area, rates.isBusy() ? "" : tr("The model cannot play this level."));
        const Tally all = runs->total();
        if (measure_ == Measure::Clogs && all.clogged > 0 && all.clogged < Tally::kFewestForAMap)
            return drawNotice(frame, area,
                              tr("Only %1 of %L2 games ended on a full board: too few for a map.")
                                  .arg(all.clogged)
                                  .arg(all.runs));
        const Histogram& byCell = all.*(measure_ == Measure::Clears ? &Tally::clears : &Tally::clogs);
        if (byCell.total() == 0) {
            drawNotice(frame, area,
                       measure_ == Measure::Clears ? tr("No game has had a clear.")
                                                   : tr("No game has ended on a full board."));
            return;
        }
        const std::vector<hex::Coord>& cells =
            context().playhead().board()->as<hex::Board>()->layout().coords;
        const HexLayout layout(cells, hex::topsOf(*context().levelAs<hex::Level>()),
                               area.adjusted(0, 0, 0, -16));
        const auto most = static_cast<double>(std::ranges::max(byCell.counts()));
        for (int cell = 0; cell < std::ssize(cells); ++cell) {
            const double count =
                cell < std::ssize(byCell.counts()) ? static_cast<double>(byCell.counts()[cell]) : 0;
            drawCellBase(frame.painter, layout.centerOf(cells[cell]), layout.radius(), layout.tops(),
                         look::heat(count / most));
            frame.offer(layout.boxOf(cells[cell]),
                        tr("%1 of ").arg(look::percent(count / static_cast<double>(byCell.total()))) +
                            (measure_ == Measure::Clears
                                 ? tr("all clears")
                                 : tr("the time that stacks had stood when the board filled up")));
        }
        drawLabel(frame, area,
                  tr("%L1 games; brighter is more").arg(measure_ == Measure::Clogs ? all.clogged : all.runs),
                  Qt::AlignBottom | Qt::AlignHCenter);
    }

private:
    Measure measure_;
};

/// A dealt level's win rate beside what it would be without its fairness window.
class FairnessChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(sw::FairnessChart)

public:
    explicit FairnessChart(LevelContext& context) : Chart(context, tr("What mercy deals add")) {
        connect(&context.analysis().winRates(), &WinRateAnalyzer::changed, this, &Chart::refresh);
        connect(&context, &LevelContext::placeInPackChanged, this, &Chart::refresh);
    }

protected:
    void drawBody(Frame& frame, const QRectF& area) override {
        follow();
        if (!hasWindow_) return drawNotice(frame, area, tr("This level has no mercy deals."));
        const Audience& audience = context().placeInPack().audience;
        QRectF row(area.topLeft(), QSizeF(area.width(), 42));
        const auto add = [&](const QString& label, const std::optional<ModelRuns>& runs) {
            const QString figure =
                runs ? look::winRate(audience.winRateOf(*runs), audience.intervalOf(*runs)) : "…";
            drawLabel(frame, row, label, Qt::AlignTop);
            look::drawText(frame.painter, row.adjusted(0, 14, 0, 0), figure, look::kText, look::font(15),
                           Qt::AlignTop);
            if (runs) frame.offer(row, tr("Predicted win rate %1: %2").arg(label, figure));
            row.translate(0, row.height());
        };
        add(tr("as it is"), context().analysis().winRates().full());
        add(tr("without mercy deals"), unfair_);
    }

private:
    /// It plays only while it is in view.
    void follow() {
        if (std::exchange(level_, context().level()) == level_) return;
        job_.cancel();
        unfair_.reset();
        const std::optional<Level> level = whyUnsearchable(*level_) ? std::nullopt : withoutFairness(*level_);
        hasWindow_ = level.has_value();
        if (!level) return;
        job_.start([this, level, pace = context().placeInPack().audience.pace()](const Job& job) {
            job.post([this, runs = modelRunsOf(*level, job.budget(), pace)] {
                unfair_ = runs;
                refresh();
            });
        });
    }

    std::shared_ptr<const Level> level_;
    bool hasWindow_ = false;
    std::optional<ModelRuns> unfair_;
    JobSlot job_{Lane::Visible};
};

}  // namespace

QList<QWidget*> HexEditor::newCharts(LevelContext& context) const {
    using enum BoardMap::Measure;
    return {new BoardMap(context, Clears), new BoardMap(context, Clogs), new FairnessChart(context)};
}

LinePlot HexEditor::plotLine(LevelContext& context) const {
    LinePlot plot{.bands = {{tr("clearing"), look::heat(1)},
                            {tr("merging"), look::heat(0.5)},
                            {tr("other legal"), look::heat(0)}}};
    plot.legend = plot.bands;
    plot.legend.push_back({tr("share of cells free (line)"), look::kText});
    const auto cells = static_cast<double>(context.levelAs<hex::Level>()->cells.size());
    for (const hex::TurnBranching& turn : context.heatmap().lineAnalyzer().turns()) {
        const int merging = std::max(turn.merging - turn.clearing, 0);
        plot.bars.push_back({{turn.clearing, merging, turn.legal - turn.clearing - merging},
                             tr("%1 legal, %2 merging, %3 clearing; %4")
                                 .arg(turn.legal)
                                 .arg(turn.merging)
                                 .arg(turn.clearing)
                                 .arg(look::counted(turn.freeCells, look::Unit::FreeCell))});
        plot.curve.push_back(turn.freeCells / cells);
    }
    return plot;
}

}  // namespace sw
