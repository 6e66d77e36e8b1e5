#include "games/hex/window/board_map.h"

#include "games/hex/paint/picture.h"
#include "support/paint/look.h"
#include "window/context/level_analysis.h"

namespace sw {

BoardMap::BoardMap(LevelContext& context, Measure measure)
    : Chart(context, measure == Measure::Clears ? tr("Where players clear") : tr("Where lost games clog")),
      measure_(measure) {
    setMinimumWidth(140);
    connect(&context.analysis().winRates(), &WinRateAnalyzer::changed, this, &Chart::refresh);
}

void BoardMap::drawBody(Frame& frame, const QRectF& area) {
    if (!context().levelAs<hex::Level>()) return;
    const WinRateAnalyzer& rates = context().analysis().winRates();
    const std::optional<ModelRuns>& runs = rates.full() ? rates.full() : rates.rough();
    if (!runs) return drawNotice(frame, area, rates.isBusy() ? "" : tr("The model cannot play this level."));
    const Histogram byCell = runs->total().*(measure_ == Measure::Clears ? &Tally::clears : &Tally::clogs);
    if (byCell.total() == 0) {
        drawNotice(frame, area,
                   measure_ == Measure::Clears ? tr("No game has had a clear.")
                                               : tr("No game has ended on a full board."));
        return;
    }
    const std::vector<hex::Coord>& cells = context().playhead().board()->as<hex::Board>()->layout().coords;
    const HexLayout layout(cells, hex::topsOf(*context().levelAs<hex::Level>()), area.adjusted(0, 0, 0, -16));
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
    drawLabel(frame, area, tr("by the model; brighter is more"), Qt::AlignBottom | Qt::AlignHCenter);
}

}  // namespace sw
