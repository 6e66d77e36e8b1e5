#include "games/sort/window/move_matrix.h"

#include <map>

#include <QPainter>

#include "support/paint/look.h"
#include "window/context/heatmap.h"
#include "window/context/playback.h"

namespace sw {

MoveMatrix::MoveMatrix(LevelContext& context) : Chart(context, tr("This step, from and to")) {
    connect(&context.heatmap().lineAnalyzer(), &LineAnalyzer::changed, this, &Chart::refresh);
}

void MoveMatrix::drawBody(Frame& frame, const QRectF& area) {
    const Branching* branching = context().heatmap().lineAnalyzer().branchingAt(context().playhead().step());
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
    frame.painter.fillRect(QRectF(grid.topLeft(), QSizeF(cell.width() * static_cast<double>(columnOf.size()),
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

}  // namespace sw
