#include "games/sort/window/position_map.h"

#include <cmath>
#include <numeric>

#include <QPainter>

#include "support/paint/look.h"
#include "window/context/level_analysis.h"

namespace sw {

PositionMap::PositionMap(LevelContext& context) : Chart(context, tr("The whole level")) {
    connect(&context.analysis().graphAnalyzer(), &GraphAnalyzer::changed, this, &Chart::refresh);
}

void PositionMap::drawBody(Frame& frame, const QRectF& area) {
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
        frame.offer(
            words,
            tr("The level has over %1, too many to walk.\nThese are met in random play; %2 more could not be "
               "decided in time.\n%3 of the runs were cut off, and count as lost.")
                .arg(look::counted(static_cast<qint64>(analyzer.positionsSeen()), look::Unit::Position))
                .arg(analyzer.sample()->undecided)
                .arg(play.capped));
    }
    look::drawText(frame.painter, words, text, look::kMuted, look::font(11), Qt::AlignVCenter);
    if (counts.positions > 0) drawCells(frame, area.adjusted(0, 32, 0, 0), counts);
}

void PositionMap::drawCells(Frame& frame, const QRectF& area, const sort::PositionCounts& counts) {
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
    drawLabel(frame, {area.left(), plot.bottom() - 12, 30, 12}, tr("won"), Qt::AlignRight | Qt::AlignVCenter);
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
            frame.offer(box,
                        look::counted(count, look::Unit::Position) + after +
                            tr(", with %1 to go\nBrighter is more, on a logarithmic scale").arg(distance));
        }
    }
}

}  // namespace sw
