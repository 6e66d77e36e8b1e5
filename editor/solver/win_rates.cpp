#include "solver/win_rates.h"

#include <QPainter>

#include "paint/look.h"

namespace sw {

WinRates::WinRates(LevelContext& context) : Chart(context, tr("Win rate by bot")) {
    setMinimumWidth(260);
    connect(&context.botAnalyzer(), &TrialAnalyzer::changed, this, &Chart::refresh);
    connect(&context.solver(), &LiveSolver::changed, this, &Chart::refresh);
}

void WinRates::drawBody(Frame& frame, const QRectF& area) {
    const Trials& trials = context().botAnalyzer().trials();
    if (trials.empty()) {
        drawNotice(frame, area, tr("Bots cannot play this level."));
        return;
    }
    constexpr double kNameWidth = 56;
    const int columns = std::ranges::all_of(trials, &Trial::isFair) ? 1 : 2;
    const int rows = static_cast<int>(trials.size()) / columns;
    const QRectF table = area.adjusted(kNameWidth, columns > 1 ? 14 : 0, 0, -16);
    const QSizeF cell(table.width() / columns, std::min(26.0, table.height() / rows));
    for (int index = 0; index < std::ssize(trials); ++index) {
        const Trial& trial = trials[index];
        const int row = index / columns;
        const QRectF box(table.topLeft() + QPointF(index % columns * cell.width(), row * cell.height()),
                         cell);
        if (row == 0 && columns > 1)
            drawLabel(frame, {box.left(), area.top(), cell.width(), 13},
                      trial.isFair ? tr("fairness window on") : tr("off"), Qt::AlignVCenter);
        if (trial.isFair) {
            look::drawText(frame.painter, box.translated(-kNameWidth, 0),
                           QString::fromUtf8(nameOf(trial.plan.bot)), look::kText, look::font(12),
                           Qt::AlignVCenter);
        }
        drawRate(frame, box, trial);
    }
    const QString runs = look::counted(
        std::ranges::min(trials, {}, [](const Trial& trial) { return trial.tally.runs; }).tally.runs,
        look::Unit::Run);
    drawLabel(frame, area,
              tr("Bots are models of players. At least %1 each; lines are 95% intervals.").arg(runs),
              Qt::AlignBottom);
}

void WinRates::drawRate(Frame& frame, const QRectF& box, const Trial& trial) const {
    const QRectF track(box.left(), box.center().y() - 5, box.width() - 58, 10);
    frame.painter.fillRect(track, look::kCanvas);
    if (trial.tally.runs == 0) return;
    const auto xOf = [&](double share) { return track.left() + track.width() * share; };
    frame.painter.fillRect(QRectF(track.topLeft(), QPointF(xOf(trial.tally.winRate()), track.bottom())),
                           trial.isFair ? look::kOptimal.darker(115) : look::kMuted.darker(120));
    const Interval interval = trial.tally.winInterval();
    frame.painter.setPen(QPen(look::kText, 1.5));
    frame.painter.drawLine(
        QLineF(xOf(interval.low), track.center().y(), xOf(interval.high), track.center().y()));
    look::drawText(frame.painter, {track.right() + 6, box.top(), 48, box.height()},
                   look::percent(trial.tally.winRate()), look::kText, look::font(12), Qt::AlignVCenter);
    frame.offer(box, tipFor(trial));
}

QString WinRates::tipFor(const Trial& trial) const {
    const Tally& tally = trial.tally;
    QStringList lines{tr("Won %1 of %2 (%3 to %4)")
                          .arg(tally.wins())
                          .arg(look::counted(tally.runs, look::Unit::Run),
                               look::percent(tally.winInterval().low),
                               look::percent(tally.winInterval().high))};
    if (tally.wins() > 0) {
        lines << tr("%1 attempts a win; half of the wins take at most %2")
                     .arg(*tally.attemptsPerWin(), 0, 'f', 1)
                     .arg(look::counted(*tally.winningMoves.percentile(50), look::Unit::Move));
        if (const auto& stars = context().solver().assessment().stars) {
            const auto [one, two, three] = starShares(tally.winningMoves, *stars);
            lines << QString("★★★ %1   ★★ %2   ★ %3")
                         .arg(look::percent(three), look::percent(two), look::percent(one));
        }
    }
    if (const auto progress = tally.progressAtLoss.mean())
        lines << tr("A lost game gets %1% of the way, on average").arg(qRound(*progress));
    if (tally.capped > 0)
        lines << tr("%1 cut off at %2")
                     .arg(look::counted(tally.capped, look::Unit::Run),
                          look::counted(trial.plan.maxMoves, look::Unit::Move));
    if (tally.unfairDeals > 0) lines << look::counted(tally.unfairDeals, look::Unit::UnfairDeal);
    return lines.join('\n');
}

}  // namespace sw
