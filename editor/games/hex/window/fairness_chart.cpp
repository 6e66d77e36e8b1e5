#include "games/hex/window/fairness_chart.h"

#include "support/paint/look.h"
#include "window/context/level_analysis.h"

namespace sw {

FairnessChart::FairnessChart(LevelContext& context) : Chart(context, tr("What mercy deals add")) {
    connect(&context.analysis().winRates(), &WinRateAnalyzer::changed, this, &Chart::refresh);
    connect(&context, &LevelContext::placeInPackChanged, this, &Chart::refresh);
}

void FairnessChart::follow() {
    if (std::exchange(level_, context().level()) == level_) return;
    job_.cancel();
    unfair_.reset();
    const std::optional<Level> level = whyUnsearchable(*level_) ? std::nullopt : withoutFairness(*level_);
    hasWindow_ = level.has_value();
    if (!level) return;
    job_.start([this, level](const Job& job) {
        job.post([this, runs = modelRunsOf(*level, job.budget())] {
            unfair_ = runs;
            refresh();
        });
    });
}

void FairnessChart::drawBody(Frame& frame, const QRectF& area) {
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

}  // namespace sw
