#include "review/metrics.h"

#include "level/identity.h"
#include "review/flags.h"
#include "review/suggestions.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
constexpr sort::Rules kFull{.win = sort::WinRule::Full};

double scoreOf(const Level& level) {
    const Assessment assessment = assess(level, {});
    return *difficultyOf(measureLevel(level, assessment.result, 1), assessment);
}

std::string_view flagFor(int best, const StarOverride& stars) {
    const StarBaseline baseline{best};
    return flagOfThresholds({{}, thresholdsFor(stars, baseline), baseline}, stars, {}).value_or(Flag()).label;
}
}  // namespace

class MetricsTest : public QObject {
    Q_OBJECT
private slots:
    void theScoreFollowsItsFormula() {
        LevelMetrics metrics{.deadEnds = 0.5};
        for (Tally& tally : metrics.bots) {
            tally.runs = 4;
            tally.winningMoves.add(80, 3);
        }
        QCOMPARE(*difficultyOf(metrics, {.baseline = StarBaseline{80}}),
                 45 * 0.25 + 30 + 15 * 0.25 + 10 * 0.5);
        QVERIFY(!difficultyOf(metrics, {}));
        QVERIFY(scoreOf(sortLevel(2, "AB/BA/-", kFull)) + 10 <
                scoreOf(sortLevel(4, "ABCD/DCAB/BDAC/CBDA/-/-", kFull)));
    }

    void aLevelThatOnlyABoosterWinsIsFound() {
        const auto needsBooster = [](const Level& level) {
            return measureLevel(level, assess(level, {}).result, 1).needsBooster;
        };
        QVERIFY(needsBooster(sortLevel(2, "AB/BA", kFull)));
        QVERIFY(!needsBooster(sortLevel(2, "AB/BA/-", kFull)));
        QVERIFY(!needsBooster(sortLevel(2, "AB/BB", kFull)));
        hex::Level level = hexRow("AAAAA/-", "AAAAA", 10);
        level.cells[1].blocker = hex::Blocker::Ad;
        QVERIFY(needsBooster(level));
    }

    void faceDownItemsHaveAPriceAndAFlag() {
        sort::Level level = sortLevel(4, "ABCD/DCAB/BDAC/CBDA/-/-", kFull);
        QVERIFY(!measureLevel(level, {}, 1).sighted);
        for (int container = 0; container < 4; ++container) level.containers[container].hidden = 0b111;
        const LevelMetrics metrics = measureLevel(level, {}, 1);
        QVERIFY(metrics.of(BotKind::Skilled).winningMoves.mean() > metrics.sighted->winningMoves.mean());
        const int quickest = *metrics.of(BotKind::Skilled).winningMoves.percentile(0);
        QCOMPARE(flagOfFaceDownItems(metrics, {quickest - 1, 99})->label, "Stars need luck");
        QVERIFY(!flagOfFaceDownItems(metrics, {98, 99}));
    }

    void suggestionsMeetTheSharesAndStayReachable() {
        Histogram wins;
        for (int moves = 11; moves <= 20; ++moves) wins.add(moves);
        const StarThresholds stars = *suggestThresholds(wins, 10, 0.2, 0.7);
        QCOMPARE(starShares(wins, stars), (std::array{0.3, 0.5, 0.2}));
        QCOMPARE(suggestThresholds(wins, 10, 0, 0)->three, 10);
        QCOMPARE(suggestThresholds(wins, 10, 0, 0)->two, 12);
        // The least threshold that reaches a quarter would give three stars to nearly all.
        wins.add(13, 90);
        QCOMPARE(suggestThresholds(wins, 10, 0.25, 0.7)->three, 12);
        QCOMPARE(thresholdsFor({}, StarBaseline{20}, {1.15, 2})->three, 23);
    }

    void slackAndNarrowThresholdsAreFlagged() {
        QCOMPARE(flagFor(20, {22}), "Slack");
        QCOMPARE(flagFor(20, {21}), "");
        QCOMPARE(flagFor(20, {22, 30, true}), "");
        QCOMPARE(flagFor(20, {20, 20}), "Two stars too narrow");
    }

    void anApprovalHoldsUntilTheGameplayChanges() {
        sort::Level level = sortLevel(2, "AB/BA/-");
        // Stored approvals depend on these two.
        QCOMPARE(QString::fromStdString(fingerprintOf(level)), "9a2aafb45f1f287f");
        QCOMPARE(QString::fromStdString(fingerprintOf(crowdedLevel())), "ca06f4aa4ac327d6");
        const Review review{Review::Decision::Approved, "", fingerprintOf(level)};
        level = sortLevel(2, "CD/DC/-");
        level.info.name = "Renamed";
        level.containers[1].startsRow = true;
        QCOMPARE(statusOf(review, fingerprintOf(level)), ReviewStatus::Approved);
        level.containers[0].hidden = 1;
        QCOMPARE(statusOf(review, fingerprintOf(level)), ReviewStatus::Lapsed);
    }
};

SW_SUITE(MetricsTest);

#include "metrics_test.moc"
