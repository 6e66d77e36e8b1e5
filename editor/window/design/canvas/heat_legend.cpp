#include "window/design/canvas/heat_legend.h"

#include <QPainter>

#include "support/paint/look.h"
#include "window/context/heatmap.h"

namespace sw {

HeatLegend::HeatLegend(LevelContext& context) : context_(context) {
    setAccessibleName(tr("Heatmap legend"));
    connect(&context, &LevelContext::levelChanged, this, &HeatLegend::refresh);
    connect(&context.heatmap(), &Heatmap::changed, this, &HeatLegend::refresh);
}

double HeatLegend::write(QPainter& painter, double left, const QString& text) const {
    look::drawText(painter, QRectF(left, 0, 0, height()), text, look::kMuted, look::font(12),
                   Qt::AlignVCenter);
    return left + QFontMetricsF(look::font(12)).horizontalAdvance(text);
}

void HeatLegend::draw(Frame& frame) {
    if (!context_.level() || !context_.heatmap().showsAnswers()) return;
    const std::array<std::tuple<MoveOutlook, QString, QString>, 4> entries{{
        {{.verdict = Verdict::Optimal}, tr("Optimal"), tr("The move is on a shortest way to a win")},
        {{.verdict = Verdict::Wasteful, .regret = 2},
         tr("Wasteful"),
         tr("The number is how many moves it adds to the shortest win")},
        {{.verdict = Verdict::Fatal}, tr("Fatal"), tr("No win is left after the move")},
        {{.verdict = Verdict::Unknown}, tr("Undecided"), tr("The search stopped before it could tell")},
    }};
    double left = 0;
    for (const auto& [outlook, name, tip] : entries) {
        look::drawChip(frame.painter, {left, height() / 2.0 - 7.5, 22, 15}, look::markOf(outlook),
                       look::colorOf(outlook.verdict));
        const double right = write(frame.painter, left + 27, name);
        frame.offer(QRectF(left, 0, right - left, height()), tip);
        left = right + 14;
    }
}

}  // namespace sw
