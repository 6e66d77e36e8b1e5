#include "players/report/conclusion.h"

#include "pack/analysis/retention.h"
#include "review/calibration.h"
#include "support/paint/look.h"

namespace sw {
namespace {

QString wholePercent(double share) {
    return QString::number(qRound(100 * share)) + "%";
}

/// A side track has starters of its own, and whoever leaves it is still in the game.
double lossToTheGame(const PackReview& review, const ReviewRow& row) {
    return review.chapters[row.slot.chapter].isSideTrack ? 0 : row.knownLoss();
}

/// Other errors, such as a stale solution, lose nobody.
bool stopsPlayers(const Flag& flag) {
    constexpr std::array<std::string_view, 5> kWalls{"Cannot be opened", "Unfinished", "Unsolvable",
                                                     "Needs a booster", "Move limit"};
    return flag.severity == Severity::Error && std::ranges::count(kWalls, flag.label) > 0;
}

/// Why players leave there; empty if nothing about the level makes them.
QString causeOfLossAt(const PackReview& review, const ReviewRow& row) {
    constexpr double kLeastLoss = 0.001;
    constexpr double kTooEasyToBlame = 0.9;
    if (lossToTheGame(review, row) < kLeastLoss) return {};
    if (row.measuredLoss() && row.measured->explainedLoss)
        return QString::fromStdString(leavingFlag(*row.measured->lost, *row.measured->explainedLoss).message);
    if (row.knownWinRate().value_or(1) > kTooEasyToBlame) return {};
    QStringList sentences{(row.measuredWinRate() ? QObject::tr("Players win %1 of their attempts.")
                                                 : QObject::tr("Its predicted win rate is %1."))
                              .arg(wholePercent(*row.knownWinRate())),
                          row.measuredLoss()
                              ? QObject::tr("Of those who start it, %1 never start the next level.")
                                    .arg(look::percent(*row.measuredLoss()))
                              : QObject::tr("By the forecast, %1 of all who start the game leave here.")
                                    .arg(look::percent(row.retention->lost)),
                          whatIfEasier(review, row)};
    return sentences.join(' ').trimmed();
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
    sentences
        << (worst.measuredLoss()
                ? QObject::tr("By the forecast, %1 of those who start get to level %2. As measured, level %3 "
                              "loses the most.")
                : QObject::tr(
                      "By the forecast, %1 of those who start get to level %2, and level %3 loses the most."))
               .arg(wholePercent(last->retention->reach), last->label(), worst.label());
    if (const std::optional<double> miss = review.missOfTargets())
        sentences
            << QObject::tr("The levels are %1 points off their targets, on average.").arg(*miss, 0, 'f', 1);
    return sentences.join(' ');
}

std::vector<Fix> firstToFix(const PackReview& review) {
    constexpr std::size_t kMost = 5;
    std::vector<std::pair<double, Fix>> ranked;
    for (const ReviewRow& row : review.rows) {
        // A level that nobody can pass loses all who come to it.
        if (const auto wall = std::ranges::find_if(row.flags, stopsPlayers); wall != row.flags.end()) {
            ranked.emplace_back(1 + row.knownReach(), Fix{&row, QString::fromStdString(wall->message)});
        } else if (const QString cause = causeOfLossAt(review, row); !cause.isEmpty()) {
            ranked.emplace_back(row.knownLoss(), Fix{&row, cause});
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
    std::vector<Fix> fixes(std::min(kMost, ranked.size()));
    for (std::size_t rank = 0; rank < fixes.size(); ++rank) fixes[rank] = ranked[rank].second;
    return fixes;
}

QString whatIfEasier(const PackReview& review, const ReviewRow& row) {
    if (!couldBeEasier(row)) return {};
    const double rate = *row.knownWinRate() + kEasierBy;
    const int kept = qRound(1000 * startersKept(review, row, rate));
    if (kept < 1) return {};
    return QObject::tr("At a win rate of %1, the model expects it to keep %2 more of 1,000 starters.")
        .arg(wholePercent(rate))
        .arg(kept);
}

}  // namespace sw
