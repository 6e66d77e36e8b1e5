#include "review/calibration.h"

#include "base/calibration.h"
#include "base/random.h"
#include "review/funnel.h"
#include "review/stars.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// A level that the model wins with these log odds, and more often with more skill.
ModelRuns playWith(double logOdds) {
    ModelRuns play;
    for (std::size_t grade = 0; grade < kSkillGrades.size(); ++grade) {
        play.grades.at(grade).runs = 200;
        play.grades.at(grade).winningMoves.add(
            20, std::lround(200 * shareOf(logOdds + 3 * (kSkillGrades.at(grade) - 0.5))));
    }
    return play;
}

/// People who are none of the model's: each has luck of their own, and a fixed patience.
struct MadeUpGame {
    explicit MadeUpGame(std::uint64_t seed) {
        Random random(seed);
        std::vector<double> ease;
        for (int level = 0; level < kLevels; ++level) {
            const double logOdds = 2.5 - level / 25.0 + 3 * (random.share() - 0.5);
            plays.push_back(playWith(logOdds));
            ease.push_back(0.7 * logOdds - 0.6 + 0.6 * (random.share() - 0.5));
        }
        for (int player = 0; player < 1000; ++player) {
            const double ability = 2 * (random.share() - 0.5);
            const double quits = 0.02 * random.share();
            bool goesOn = true;
            for (int level = 0; level < kLevels && goesOn; ++level) {
                PlayerRecord& record = records[level];
                record.players = record.players.value_or(0) + 1;
                for (bool wins = false; !wins && goesOn; ++record.attempts) {
                    wins = random.share() < shareOf(ease[level] + ability);
                    record.wins += wins;
                    goesOn = random.share() > (wins ? 0.004 : quits);
                }
            }
        }
    }

    std::optional<Calibration> fittedOn(int known) const {
        std::vector<Evidence> evidence(kLevels);
        for (int level = 0; level < kLevels; ++level) {
            const PlayerRecord* record = level < known ? &records[level] : nullptr;
            evidence[level] = {.model = &plays[level], .players = record, .cohort = record};
        }
        return calibrate(evidence);
    }

    static constexpr int kLevels = 80;
    std::vector<ModelRuns> plays;
    std::vector<PlayerRecord> records{kLevels};
};

double reachAfter(const std::vector<FunnelStep>& funnelSteps) {
    Funnel funnel{Calibration()};
    for (const FunnelStep& funnelStep : funnelSteps) funnel.pass(funnelStep);
    return funnel.reach();
}

}  // namespace

class CalibrationTest : public QObject {
    Q_OBJECT

private slots:

    void aFitForecastsPlayersOfAnotherKind() {
        for (const int seed : {1, 2, 3}) {
            const MadeUpGame game(seed);
            const Calibration calibration = *game.fittedOn(50);
            QVERIFY(calibration.error < 0.05 && calibration.guessError > 2 * calibration.error);
            Funnel funnel(calibration);
            double miss = 0;
            int held = 0;
            double reach = 1;
            for (int level = 0; level < MadeUpGame::kLevels; ++level) {
                const Audience audience{calibration, level};
                const double seen = game.records[level].winRate();
                const double predicted = audience.winRateOf(game.plays[level]);
                reach = funnel.pass({level < 50 ? seen : predicted}).reach;
                if (level < 50) continue;
                const Interval interval = audience.intervalOf(game.plays[level]);
                miss += std::abs(predicted - seen) / 30;
                held += seen >= interval.low && seen <= interval.high;
            }
            QVERIFY(miss < 0.05 && held >= 24);
            QVERIFY(std::abs(reach - *game.records.back().players / 1000.0) < 0.08);
        }
    }

    void tooLittleDataGivesNoFit() {
        const MadeUpGame game(1);
        QVERIFY(!game.fittedOn(kLeastLevelsToFit - 1));
        QCOMPARE(game.fittedOn(kLeastLevelsToFit)->levels, kLeastLevelsToFit);
    }

    void theFunnelKeepsEachRateAndLosesTheWeakFirst() {
        Funnel funnel{Calibration()};
        for (const double rate : {0.9, 0.5, 0.05}) {
            const double gain = funnel.gain();
            const Retention retention = funnel.pass({rate});
            QVERIFY(std::abs(retention.attemptsToPass * rate - 1) < 1e-3 && retention.firstWinRate > rate);
            QVERIFY(funnel.gain() > gain && qFuzzyCompare(retention.reach - retention.lost, funnel.reach()));
        }
    }

    void anEasierVariantKeepsPlayersTheSoonerItComes() {
        const double without = reachAfter({{0.1}});
        QVERIFY(without < reachAfter({{0.1, {{8, 2}}}}) &&
                reachAfter({{0.1, {{8, 2}}}}) < reachAfter({{0.1, {{2, 2}}}}));
        QVERIFY(qFuzzyCompare(reachAfter({{0.1, {{2, 0}}}}), without));
    }

    void theBoardsOfAPoolTakeTurnsUntilAnEasierVariantComes() {
        const double alone = reachAfter({{0.1}});
        QVERIFY(qFuzzyCompare(reachAfter({{0.1, {}, {0, 0, 0}}}), alone));
        QVERIFY(reachAfter({{0.1, {}, {-1}}}) < alone && alone < reachAfter({{0.1, {}, {0, 2}}}));
        QVERIFY(reachAfter({{0.1, {}, {0, 2}}}) < reachAfter({{0.1, {}, {2, 0}}}));
        QVERIFY(qFuzzyCompare(reachAfter({{0.1, {{2, 1}}, {0, 2}}}), reachAfter({{0.1, {{2, 1}}}})));
    }

    void aMoveLimitIsSuggestedForAWinRate() {
        ModelRuns play;
        for (Tally& tally : play.grades) {
            tally.runs = 20;
            for (int moves = 11; moves <= 20; ++moves) tally.winningMoves.add(moves);
        }
        QCOMPARE(suggestMoveLimit(play, {}, 10, 0.31), 16);
        QCOMPARE(suggestMoveLimit(play, {}, 10, 0.9), 20);
    }
};

SW_SUITE(CalibrationTest);
#include "calibration_test.moc"
