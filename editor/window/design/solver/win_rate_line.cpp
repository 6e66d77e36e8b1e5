#include "window/design/solver/win_rate_line.h"

#include <QPainter>

#include "exchange/mapping/open_questions.h"
#include "support/paint/look.h"
#include "window/context/level_analysis.h"

namespace sw {

WinRateLine::WinRateLine(LevelContext& context) : context_(context) {
    setAccessibleName(tr("Predicted win rate"));
    setFixedHeight(50);
    connect(&context, &LevelContext::levelChanged, this, &WinRateLine::refresh);
    connect(&context, &LevelContext::placeInPackChanged, this, &WinRateLine::refresh);
    connect(&context.analysis().solver(), &LiveSolver::changed, this, &WinRateLine::refresh);
    connect(&context.analysis().winRates(), &WinRateAnalyzer::changed, this, &WinRateLine::refresh);
}

void WinRateLine::draw(Frame& frame) {
    const WinRateAnalyzer& rates = context_.analysis().winRates();
    const Audience& audience = context_.placeInPack().audience;
    const std::optional<double> winRate = context_.placeInPack().targetWinRate;
    const QString target = winRate ? tr("target %1%").arg(qRound(100 * *winRate)) : "";
    // The last figure stands, dimmed, for the moment that the new one takes.
    const std::optional<ModelRuns>& play = rates.full() || !rates.isBusy() ? rates.full()
                                           : rates.rough()                 ? rates.rough()
                                                                           : rates.earlier();
    const LiveSolver& solver = context_.analysis().solver();
    const bool hasFigure = play && (solver.isSearching() || hasWinRate(solver.figures().result, *play));
    const QString figure =
        hasFigure ? look::winRate(audience.winRateOf(*play), audience.intervalOf(*play)) : "–";
    const QString rate = figure.section(' ', 0, 0);
    const QFont large = look::font(28, QFont::DemiBold);
    look::drawText(frame.painter, QRectF(0, 0, 90, 36), rate, rates.full() ? look::kText : look::kMuted,
                   large, Qt::AlignVCenter);
    const QRectF words(QFontMetricsF(large).horizontalAdvance(rate) + 9, 3, width(), 15);
    const Calibration& calibration = audience.calibration;
    const bool isAssumed = context_.level() && awaitsAnswers(infoOf(*context_.level()));
    const QString trust = play && !hasFigure           ? tr("no win is known")
                          : isAssumed                  ? tr("on assumptions")
                          : calibration.isCalibrated() ? tr("calibrated")
                                                       : tr("uncalibrated");
    look::drawText(frame.painter, words, (figure.section(' ', 1) + " " + tr("predicted win rate")).trimmed(),
                   look::kText, look::font(12), Qt::AlignVCenter);
    look::drawText(frame.painter, words.translated(0, 15), trust + (target.isEmpty() ? "" : " · " + target),
                   look::kMuted, look::font(11), Qt::AlignVCenter);
    frame.offer(
        rect(),
        tr("Predicted win rate %1, %2%3%4")
            .arg(
                figure, trust, target.isEmpty() ? "" : ", " + target,
                calibration.isCalibrated()
                    ? tr("\nWins over all attempts, by a model fitted to your players. Their "
                         "own rate is expected in the brackets for nine levels in ten.")
                    : tr("\nWins at a first attempt, by a model of players, with a 95% interval. Import your "
                         "players' figures in Review to fit it to them.")));
    if (hasFigure) drawScale(frame, *play);
    if (!rates.full() || !rates.earlier()) return;
    const double change = audience.winRateOf(*rates.full()) - audience.winRateOf(*rates.earlier());
    const QRectF chip(width() - 44, 3, 44, 17);
    look::drawChip(frame.painter, chip, look::points(change), look::colorOfChange(change));
    look::drawText(frame.painter, chip.translated(0, 16), tr("last edit"), look::kMuted, look::font(10));
    frame.offer(chip.adjusted(0, 0, 0, 16), tr("The last edit: %1 points").arg(look::points(change)));
}

void WinRateLine::drawScale(Frame& frame, const ModelRuns& play) const {
    const PlaceInPack& placeInPack = context_.placeInPack();
    const QRectF track(0, 40, width(), 5);
    frame.painter.setPen(Qt::NoPen);
    for (const auto& [share, color] :
         {std::pair(1.0, look::kCanvas), {placeInPack.audience.winRateOf(play), look::kOptimal}}) {
        frame.painter.setBrush(color);
        frame.painter.drawRoundedRect(QRectF(track.topLeft(), QSizeF(track.width() * share, track.height())),
                                      2.5, 2.5);
    }
    if (placeInPack.targetWinRate)
        frame.painter.fillRect(
            QRectF((track.width() - 3) * *placeInPack.targetWinRate, track.top() - 3, 3, track.height() + 6),
            look::kAccent);
}

}  // namespace sw
