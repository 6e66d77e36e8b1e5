#include "solver/line_strip.h"

#include <numeric>

#include <QPainter>

#include "paint/look.h"

namespace sw {
namespace {

constexpr double kWidestBar = 64;
constexpr double kRowHeight = 14;

}  // namespace

LineStrip::LineStrip(LevelContext& context) : Chart(context, "Moves at each step") {
    connect(&context.lineAnalyzer(), &LineAnalyzer::changed, this, &Chart::refresh);
}

std::vector<LineStrip::Band> LineStrip::bands() const {
    if (context().levelAs<hex::Level>())
        return {{"clearing", look::heat(1)}, {"merging", look::heat(0.5)}, {"other legal", look::heat(0)}};
    return {{"optimal", look::kOptimal},
            {"wasteful", look::kWasteful},
            {"fatal", look::kFatal},
            {"undecided", look::kUndecided}};
}

LineStrip::Bar LineStrip::barAt(int step) const {
    const QString before = QString("Before move %1: ").arg(step + 1);
    if (const auto& turns = context().lineAnalyzer().turns(); step < std::ssize(turns)) {
        const hex::TurnBranching turn = turns[step];
        const int merging = std::max(turn.merging - turn.clearing, 0);
        return {{turn.clearing, merging, turn.legal - turn.clearing - merging},
                before + QString("%1 legal, %2 merging, %3 clearing; %4")
                             .arg(turn.legal)
                             .arg(turn.merging)
                             .arg(turn.clearing)
                             .arg(look::counted(turn.freeCells, "free cell"))};
    }
    const Branching* branching =
        context().levelAs<sort::Level>() ? context().lineAnalyzer().branchingAt(step) : nullptr;
    if (!branching) return {{}, before + "not worked out yet"};
    Bar bar;
    QStringList parts;
    for (const Band& band : bands()) {
        bar.counts.push_back(branching->count(static_cast<Verdict>(bar.counts.size())));
        if (bar.counts.back() > 0) parts << QString("%1 %2").arg(bar.counts.back()).arg(band.name);
    }
    bar.tip = before + parts.join(", ");
    return bar;
}

void LineStrip::drawBody(Frame& frame, const QRectF& area) {
    Playhead& playhead = context().playhead();
    const int steps = playhead.length();
    if (steps == 0) {
        drawNotice(frame, area,
                   context().isInPlay() ? "Your moves will show here." : "There is no line to follow.");
        return;
    }
    std::vector<Bar> bars;
    int tallest = 1;
    for (int step = 0; step < steps; ++step) {
        const Bar& bar = bars.emplace_back(barAt(step));
        tallest = std::max(tallest, std::reduce(bar.counts.begin(), bar.counts.end()));
    }
    const QRectF plot = area.adjusted(24, 2, -6, -2 * kRowHeight - 3);
    const double pitch = std::min(kWidestBar, plot.width() / steps);
    const double gap = pitch > 4 ? 1 : 0;
    const std::vector<Band> kinds = bands();
    drawLabel(frame, {area.left(), plot.top(), 20, 10}, QString::number(tallest),
              Qt::AlignRight | Qt::AlignVCenter);
    drawLabel(frame, {area.left(), plot.bottom() - 10, 20, 10}, "0", Qt::AlignRight | Qt::AlignVCenter);
    const int labelEvery = pitch >= 18 ? 1 : 5 * static_cast<int>(std::ceil(28 / pitch / 5));
    for (int step = 0; step < steps; ++step) {
        const QRectF column(plot.left() + step * pitch, plot.top(), pitch, plot.height());
        const bool isOver = frame.offer(column, bars[step].tip, [&playhead, step] { playhead.seek(step); });
        if (isOver || step == playhead.step()) frame.painter.fillRect(column, look::kOutline);
        double top = plot.bottom();
        for (std::size_t band = 0; band < bars[step].counts.size(); ++band) {
            const double height = plot.height() * bars[step].counts[band] / tallest;
            top -= height;
            frame.painter.fillRect(QRectF(column.left() + gap / 2, top, pitch - gap, height),
                                   kinds[band].color);
        }
        if (step == playhead.step())
            frame.painter.fillRect(QRectF(column.left(), plot.bottom() + 1, std::max(pitch, 2.0), 2),
                                   look::kText);
        if ((step + 1) % labelEvery == 0)
            drawLabel(frame, {column.left(), plot.bottom() + 2, pitch, kRowHeight},
                      QString::number(step + 1));
    }
    if (context().levelAs<hex::Level>()) drawFreeCells(frame, plot, pitch);
    drawLegend(frame, {plot.left(), area.bottom() - kRowHeight, plot.width(), kRowHeight});
}

void LineStrip::drawFreeCells(Frame& frame, const QRectF& plot, double pitch) const {
    const auto cells = static_cast<double>(context().levelAs<hex::Level>()->cells.size());
    QPolygonF curve;
    for (const hex::TurnBranching& turn : context().lineAnalyzer().turns()) {
        curve << QPointF(plot.left() + (static_cast<double>(curve.size()) + 0.5) * pitch,
                         plot.bottom() - plot.height() * turn.freeCells / cells);
    }
    frame.painter.setPen(QPen(look::kText, 1.5));
    frame.painter.drawPolyline(curve);
}

void LineStrip::drawLegend(Frame& frame, const QRectF& row) const {
    std::vector<Band> entries = bands();
    if (context().levelAs<hex::Level>()) {
        entries.push_back({"share of cells free (line)", look::kText});
    } else {
        entries.pop_back();
    }
    QRectF rest = row;
    for (const Band& band : entries) {
        frame.painter.fillRect(QRectF(rest.left(), rest.center().y() - 4, 8, 8), band.color);
        drawLabel(frame, rest.translated(12, 0), band.name, Qt::AlignVCenter);
        rest.translate(24 + QFontMetricsF(look::font(10)).horizontalAdvance(band.name), 0);
    }
}

}  // namespace sw
