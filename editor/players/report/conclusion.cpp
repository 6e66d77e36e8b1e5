#include "players/report/conclusion.h"

#include "review/calibration.h"
#include "support/paint/look.h"

namespace sw {
namespace {

QString wholePercent(double share) {
    return QString::number(qRound(100 * share)) + "%";
}

double lossAt(const ReviewRow& row) {
    return row.retention ? row.retention->lost : 0;
}

/// A side track has starters of its own, and whoever leaves it is still in the game.
double lossToTheGame(const PackReview& review, const ReviewRow& row) {
    return review.chapters[row.slot.chapter].isSideTrack ? 0 : lossAt(row);
}

}  // namespace

QString trustIn(const Calibration& calibration) {
    if (!calibration.isCalibrated())
        return QObject::tr(
            "The predictions are uncalibrated: they come from a model of players, which has not been fitted "
            "to yours.");
    return QObject::tr(
               "The predictions come from a model fitted to your players on %1. On levels that the fit did "
               "not see, it was off by %2 points on average, and guessing the mean by %3.%4")
        .arg(look::counted(calibration.levels, look::Unit::Level))
        .arg(100 * calibration.error, 0, 'f', 1)
        .arg(100 * calibration.guessError, 0, 'f', 1)
        .arg(calibration.error >= calibration.guessError ? QObject::tr(" It does no better than that guess.")
             : calibration.levels < 3 * kLeastLevelsToFit
                 ? QObject::tr(" With so few levels, that error is itself rough.")
                 : "");
}

QString tooLittleData() {
    return QObject::tr(
               "There is too little data to calibrate: it takes %1 levels with %2 attempts each, played as "
               "they are now.")
        .arg(kLeastLevelsToFit)
        .arg(kLeastAttemptsToFit);
}

QString conclusionOf(const PackReview& review) {
    const auto errors = std::ranges::count_if(review.rows, &ReviewRow::hasError);
    const auto flagged =
        std::ranges::count_if(review.rows, [](const ReviewRow& row) { return !row.flags.empty(); });
    QStringList sentences{errors > 0    ? QObject::tr("The pack is not ready to ship: it has errors in %1.")
                                              .arg(look::counted(errors, look::Unit::Level))
                          : flagged > 0 ? QObject::tr("The pack has no errors, and warnings on %1.")
                                              .arg(look::counted(flagged, look::Unit::Level))
                                        : QObject::tr("Nothing in the pack is flagged.")};
    const ReviewRow* last = review.lastRow();
    if (!last) return sentences.front();
    const ReviewRow& worst = *std::ranges::max_element(
        review.rows, {}, [&](const ReviewRow& row) { return lossToTheGame(review, row); });
    sentences << QObject::tr(
                     "By the forecast, %1 of those who start get to level %2, and level %3 loses the most.")
                     .arg(wholePercent(last->retention->reach), last->label(), worst.label());
    if (const std::optional<double> miss = review.missOfTargets())
        sentences
            << QObject::tr("The levels are %1 points off their targets, on average.").arg(*miss, 0, 'f', 1);
    return sentences.join(' ');
}

std::vector<Fix> firstToFix(const PackReview& review) {
    constexpr std::size_t kMost = 5;
    constexpr double kFarOff = 0.15;
    std::vector<std::pair<double, Fix>> ranked;
    for (const ReviewRow& row : review.rows) {
        QStringList reasons;
        for (const Flag& flag : row.flags) {
            if (flag.label != "Most lost") reasons << QString::fromStdString(flag.message);
        }
        const bool isFarOff =
            row.winRate && row.targetWinRate && std::abs(*row.winRate - *row.targetWinRate) > kFarOff;
        if (isFarOff)
            reasons << QObject::tr("Its predicted win rate is %1, and its target %2.")
                           .arg(wholePercent(*row.winRate), wholePercent(*row.targetWinRate));
        const double weight = 1000.0 * row.hasError() + 100 * lossToTheGame(review, row) +
                              0.5 * static_cast<double>(reasons.size());
        if (const QString easier = whatIfEasier(review, row); !easier.isEmpty()) reasons << easier;
        if (!reasons.empty()) ranked.emplace_back(weight, Fix{&row, reasons.join(' ')});
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
    std::vector<Fix> fixes(std::min(kMost, ranked.size()));
    for (std::size_t rank = 0; rank < fixes.size(); ++rank) fixes[rank] = ranked[rank].second;
    return fixes;
}

QString whatIfEasier(const PackReview& review, const ReviewRow& row) {
    constexpr double kEasier = 0.15;
    constexpr double kLeastLoss = 0.005;
    constexpr double kEasyEnough = 0.7;
    if (!row.winRate || lossAt(row) < kLeastLoss) return {};
    const ChapterReview& chapter = review.chapters[row.slot.chapter];
    std::vector<FunnelStep> funnelSteps = chapter.funnelSteps;
    double& rate = funnelSteps[row.slot.place].winRate;
    if (rate > kEasyEnough) return {};
    const double before = std::exchange(rate, rate + kEasier);
    const Retention& end = *review.rows[chapter.levels.back()].retention;
    const QString then = look::percent(chapter.reachOver(funnelSteps).back());
    const QString now = look::percent(end.reach - end.lost);
    if (then == now) return {};
    return QObject::tr(
               "At a win rate of %1, %2 of the starters leave here. At %3, %4 would finish the %5 in place "
               "of %6.")
        .arg(wholePercent(before), look::percent(lossAt(row)), wholePercent(rate), then,
             review.chapters.size() > 1 ? QObject::tr("chapter") : QObject::tr("pack"), now);
}

}  // namespace sw
