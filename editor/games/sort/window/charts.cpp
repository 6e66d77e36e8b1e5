#include <cmath>
#include <map>
#include <numeric>

#include <QCoreApplication>
#include <QPainter>

#include "games/sort/window/editor.h"
#include "support/paint/look.h"
#include "window/context/heatmap.h"
#include "window/context/level_analysis.h"
#include "window/context/playback.h"
#include "window/design/solver/chart.h"

namespace sw {
namespace {

/// Every legal move of a sort board, by source and target. A click makes the move.
class MoveMatrix : public Chart {
    Q_DECLARE_TR_FUNCTIONS(sw::MoveMatrix)

public:
    explicit MoveMatrix(LevelContext& context) : Chart(context, tr("This step, from and to")) {
        connect(&context.heatmap().lineAnalyzer(), &LineAnalyzer::changed, this, &Chart::refresh);
    }

protected:
    void drawBody(Frame& frame, const QRectF& area) override {
        const Branching* branching =
            context().heatmap().lineAnalyzer().branchingAt(context().playhead().step());
        if (!context().levelAs<sort::Level>() || !branching || branching->moves.empty()) {
            drawNotice(frame, area,
                       branching                                     ? tr("No move is left.")
                       : context().heatmap().lineAnalyzer().isBusy() ? tr("Working it out…")
                                                                     : "");
            return;
        }
        // Containers that take no part are left out, so that the cells can be large enough to read.
        std::map<int, int> columnOf;
        std::map<int, int> rowOf;
        for (const MoveOutlook& outlook : branching->moves) {
            columnOf[std::get<sort::Move>(outlook.move).from];
            rowOf[std::get<sort::Move>(outlook.move).to];
        }
        const QRectF grid = area.adjusted(30, 26, 0, 0);
        const QSizeF cell(std::min(30.0, grid.width() / static_cast<double>(columnOf.size())),
                          std::min(22.0, grid.height() / static_cast<double>(rowOf.size())));
        drawLabel(frame, {grid.left(), area.top(), grid.width(), 12}, tr("from"), Qt::AlignVCenter);
        drawLabel(frame, {area.left(), grid.top(), 12, cell.height()}, tr("to"), Qt::AlignVCenter);
        for (int next = 0; auto& [container, column] : columnOf) {
            column = next++;
            if (cell.width() >= 11)
                drawLabel(frame, {grid.left() + column * cell.width(), grid.top() - 14, cell.width(), 13},
                          QString::number(container + 1));
        }
        for (int next = 0; auto& [container, row] : rowOf) {
            row = next++;
            if (cell.height() >= 9)
                drawLabel(frame, {grid.left() - 18, grid.top() + row * cell.height(), 15, cell.height()},
                          QString::number(container + 1), Qt::AlignRight | Qt::AlignVCenter);
        }
        frame.painter.fillRect(
            QRectF(grid.topLeft(), QSizeF(cell.width() * static_cast<double>(columnOf.size()),
                                          cell.height() * static_cast<double>(rowOf.size()))),
            look::kCanvas);
        for (const MoveOutlook& outlook : branching->moves) {
            const auto move = std::get<sort::Move>(outlook.move);
            const QRectF box(
                grid.topLeft() + QPointF(columnOf[move.from] * cell.width(), rowOf[move.to] * cell.height()),
                cell);
            const bool isOver = frame.offer(box, look::sentenceFor(outlook),
                                            [this, move] { context().playback().tryMove(move); });
            look::drawChip(frame.painter, box.adjusted(0.5, 0.5, -0.5, -0.5), look::markOf(outlook),
                           look::colorOf(outlook.verdict).lighter(isOver ? 125 : 100));
        }
    }
};

/// A sort level's positions by depth and by distance to a win, with its dead ends.
class PositionMap : public Chart {
    Q_DECLARE_TR_FUNCTIONS(sw::PositionMap)

public:
    explicit PositionMap(LevelContext& context) : Chart(context, tr("The whole level")) {
        connect(&context.analysis().graphAnalyzer(), &GraphAnalyzer::changed, this, &Chart::refresh);
    }

protected:
    void drawBody(Frame& frame, const QRectF& area) override {
        const GraphAnalyzer& analyzer = context().analysis().graphAnalyzer();
        if (!analyzer.graph() && !analyzer.sample()) {
            drawNotice(frame, area, analyzer.isBusy() ? tr("Walking every position…") : "");
            return;
        }
        const sort::PositionCounts& counts =
            analyzer.graph() ? analyzer.graph()->counts() : analyzer.sample()->counts;
        const QString positions = look::counted(static_cast<qint64>(counts.positions), look::Unit::Position);
        const QString dead =
            counts.positions > 0 ? tr(" · %1 dead ends").arg(look::percent(counts.deadShare())) : "";
        const QRectF words(area.left(), area.top() - 2, area.width(), 30);
        QString text;
        if (analyzer.graph()) {
            text = tr("%1%2\nRandom play wins %3, exactly")
                       .arg(positions, dead, look::percent(analyzer.graph()->randomWinRate()));
            frame.offer(words, tr("A player who picks any legal move, forever, wins %1% of games.")
                                   .arg(100 * analyzer.graph()->randomWinRate(), 0, 'f', 4));
        } else {
            const Tally& play = analyzer.sample()->randomPlay;
            text = tr("Sample of %1%2\nRandom play won %3 of %4")
                       .arg(positions, dead, look::percent(play.winRate()),
                            look::counted(play.runs, look::Unit::Run));
            frame.offer(words, tr("The level has over %1, too many to walk.\nThese are met in random play; "
                                  "%2 more could not be "
                                  "decided in time.\n%3 of the runs were cut off, and count as lost.")
                                   .arg(look::counted(static_cast<qint64>(analyzer.positionsSeen()),
                                                      look::Unit::Position))
                                   .arg(analyzer.sample()->undecided)
                                   .arg(play.capped));
        }
        look::drawText(frame.painter, words, text, look::kMuted, look::font(11), Qt::AlignVCenter);
        if (counts.positions > 0) drawCells(frame, area.adjusted(0, 32, 0, 0), counts);
    }

private:
    void drawCells(Frame& frame, const QRectF& area, const sort::PositionCounts& counts) {
        std::size_t distances = 1;
        std::uint32_t most = 2;
        for (const sort::PositionCounts::Depth& depth : counts.depths) {
            distances = std::max(distances, depth.byDistance.size());
            for (const std::uint32_t count : depth.byDistance) most = std::max(most, count);
        }
        const QRectF deadRow(area.left() + 34, area.top(), area.width() - 34, 12);
        const QRectF plot(deadRow.bottomLeft() + QPointF(0, 3), area.bottomRight() - QPointF(0, 14));
        const QSizeF cell(plot.width() / static_cast<double>(counts.depths.size()),
                          plot.height() / static_cast<double>(distances));
        drawLabel(frame, {area.left(), deadRow.top(), 30, deadRow.height()}, tr("dead"),
                  Qt::AlignRight | Qt::AlignVCenter);
        drawLabel(frame, {area.left(), plot.top(), 30, 26}, tr("%1\nto go").arg(distances - 1),
                  Qt::AlignRight | Qt::AlignTop);
        drawLabel(frame, {area.left(), plot.bottom() - 12, 30, 12}, tr("won"),
                  Qt::AlignRight | Qt::AlignVCenter);
        const QRectF axis(plot.left(), plot.bottom(), plot.width(), 14);
        drawLabel(frame, axis, "0", Qt::AlignVCenter);
        drawLabel(frame, axis, tr("moves made"));
        drawLabel(frame, axis, QString::number(counts.depths.size() - 1), Qt::AlignRight | Qt::AlignVCenter);

        frame.painter.setRenderHint(QPainter::Antialiasing, false);
        for (const QRectF& box : {deadRow, plot}) frame.painter.fillRect(box, look::kCanvas);
        for (int depth = 0; depth < std::ssize(counts.depths); ++depth) {
            const sort::PositionCounts::Depth& row = counts.depths[depth];
            const double left = plot.left() + depth * cell.width();
            const std::uint32_t all = std::reduce(row.byDistance.begin(), row.byDistance.end(), row.dead);
            if (all == 0) continue;
            const QString after = tr(" after %1").arg(look::counted(depth, look::Unit::Move));
            const QRectF deadBox(left, deadRow.top(), cell.width(), deadRow.height());
            frame.painter.fillRect(deadBox.adjusted(0, deadBox.height() * (all - row.dead) / all, 0.01, 0),
                                   look::kFatal);
            frame.offer(deadBox, tr("%1 of %2%3 cannot be won")
                                     .arg(look::percent(1.0 * row.dead / all),
                                          look::counted(all, look::Unit::Position), after));
            for (int distance = 0; distance < std::ssize(row.byDistance); ++distance) {
                const std::uint32_t count = row.byDistance[distance];
                if (count == 0) continue;
                const QRectF box(QPointF(left, plot.bottom() - (distance + 1) * cell.height()), cell);
                frame.painter.fillRect(box.toAlignedRect(), look::heat(std::log(count) / std::log(most)));
                frame.offer(
                    box, look::counted(count, look::Unit::Position) + after +
                             tr(", with %1 to go\nBrighter is more, on a logarithmic scale").arg(distance));
            }
        }
    }
};

}  // namespace

QList<QWidget*> SortEditor::newCharts(LevelContext& context) const {
    return {new MoveMatrix(context), new PositionMap(context)};
}

LinePlot SortEditor::plotLine(LevelContext& context) const {
    LinePlot plot{.bands = {{tr("optimal"), look::kOptimal},
                            {tr("wasteful"), look::kWasteful},
                            {tr("fatal"), look::kFatal},
                            {tr("undecided"), look::kUndecided}}};
    plot.legend = {plot.bands.begin(), plot.bands.end() - 1};
    for (int step = 0; step < context.playhead().length(); ++step) {
        LinePlot::Bar& bar = plot.bars.emplace_back();
        const Branching* branching = context.heatmap().lineAnalyzer().branchingAt(step);
        if (!branching) continue;
        QStringList parts;
        for (const LinePlot::Band& band : plot.bands) {
            bar.counts.push_back(branching->count(static_cast<Verdict>(bar.counts.size())));
            if (bar.counts.back() > 0) parts << QString("%1 %2").arg(bar.counts.back()).arg(band.name);
        }
        bar.tip = parts.join(", ");
    }
    return plot;
}

}  // namespace sw
