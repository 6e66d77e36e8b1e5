
#include "level/identity.h"
#include "review/flags.h"
#include "review/stars.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
constexpr sort::Rules kFull{.win = sort::WinRule::Full};

std::string_view flagFor(int best, const StarOverride& stars) {
    const StarBaseline baseline{best};
    return flagOfThresholds({{}, thresholdsFor(stars, baseline), baseline}, stars, {}).value_or(Flag()).label;
}
}  // namespace

class FiguresTest : public QObject {
    Q_OBJECT
private slots:

    void aLevelThatOnlyABoosterWinsIsFound() {
        const auto needsBooster = [](const Level& level) { return winsWithBoosters(level, {}); };
        QVERIFY(needsBooster(sortLevel(2, "AB/BA", kFull)));
        QVERIFY(!needsBooster(sortLevel(2, "AB/BB", kFull)));
        hex::Level level = hexRow("AAAAA/-", "AAAAA", 10);
        level.cells[1].blocker = hex::Blocker::Ad;
        QVERIFY(needsBooster(level));
    }

    void faceDownItemsHaveAPriceAndAFlag() {
        sort::Level level = sortLevel(4, "ABCD/DCAB/BDAC/CBDA/-/-", kFull);
        for (int container = 0; container < 4; ++container) level.containers[container].hidden = 0b111;
        LevelFigures figures;
        figures.runs = modelRunsOf(level);
        figures.faceUpRuns = faceUpRunsOf(level, {}, {}, kModelSeed);
        const Histogram wins = figures.runs->winningMoves({});
        QVERIFY(wins.mean() > figures.faceUpRuns->winningMoves({}).mean());
        figures.stars = {*wins.percentile(0) - 1, 99};
        QCOMPARE(flagOfFaceDownItems(figures, {})->label, "Stars need luck");
        figures.stars = {*wins.percentile(10), 99};
        QVERIFY(!flagOfFaceDownItems(figures, {}));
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

SW_SUITE(FiguresTest);

#include "figures_test.moc"
