#include "pack/analysis/retention.h"

#include "base/calibration.h"

namespace sw {

bool couldBeEasier(const ReviewRow& row) {
    constexpr double kEasyEnough = 0.8;
    return row.retention && row.winRate && *row.knownWinRate() <= kEasyEnough;
}

double startersKept(const PackReview& review, const ReviewRow& row, double winRate) {
    if (!row.retention || !row.knownWinRate()) return 0;
    const auto lossAt = [&](double rate) { return Funnel(review.calibration).pass({rate}).lost; };
    const double now = lossAt(*row.knownWinRate());
    const bool isACliff = row.measuredLoss() && row.measured->explainedLoss;
    const double lost = isACliff ? row.knownReach() * *row.measured->explainedLoss : row.knownLoss();
    return now > 0 ? std::max(lost - row.knownReach(), lost * (1 - lossAt(winRate) / now)) : 0;
}

double shiftedLike(double rate, double from, double to) {
    const auto odds = [](double share) { return logOddsOf(softened(share, kModelRuns)); };
    return rate == from ? to : shareOf(odds(rate) + odds(to) - odds(from));
}

PerStarter perStarterIn(const PackReview& review, const std::map<int, double>& winRates) {
    PerStarter starter;
    starter.levels.resize(review.rows.size());
    Funnel funnel(review.calibration);
    for (const ChapterReview& chapter : review.chapters) {
        for (std::size_t place = 0; place < chapter.levels.size() && !chapter.isSideTrack; ++place) {
            const int level = chapter.levels[place];
            FunnelStep funnelStep = chapter.funnelSteps[place];
            if (winRates.contains(level)) funnelStep.winRate = winRates.at(level);
            const Retention& retention = starter.levels[level].emplace(funnel.pass(funnelStep));
            const double attempts = retention.passed * retention.attemptsToPass;
            starter.attempts += attempts;
            const std::optional<LevelFigures>& figures = review.rows[level].summary->figures;
            if (figures && figures->helped)
                starter.ads =
                    starter.ads.value_or(0) + attempts * figures->helped->adsPerAttempt(funnelStep.winRate);
        }
    }
    starter.finishing = funnel.reach();
    return starter;
}

}  // namespace sw
