#include "review/validation.h"

#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

QStringList problemsOf(const Level& level) {
    QStringList found;
    for (const Problem& problem : findProblems(level, assess(level, {}), defaultTheme())) {
        found << QString::fromUtf8(nameOf(problem.severity)) + " " + QString::fromUtf8(problem.code);
    }
    return found;
}

/// Its shortest win takes three moves.
sort::Level threeMover() {
    return sortLevel(2, "AB/BA/-", {.win = sort::WinRule::Full});
}

}  // namespace

class ValidationTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundLevelHasNoProblems() { QCOMPARE(problemsOf(threeMover()), QStringList()); }

    void findsWhatCannotBePlayed() {
        QCOMPARE(problemsOf(sortLevel(2, "AB/BA")), QStringList{"error unsolvable"});
        QCOMPARE(problemsOf(sortLevel(2, "AA/-")), QStringList{"error already-won"});
        sort::Level level = threeMover();
        level.containers[0].items[0] = kNoColor;
        QCOMPARE(problemsOf(level), QStringList{"error uncolored-item"});
    }

    void findsALockWhoseKeyIsBehindIt() {
        sort::Level level = sortLevel(2, "AB/BA/-/-");
        level.containers[0].lock = 1;
        QVERIFY(problemsOf(level).contains("warning lock-never-opens"));
        forAll(1500, [](Dice& dice) {
            const sort::Level any = anySortLevel(dice);
            about(any);
            sort::Board board(any, MoveLimit::Ignore);
            playAtRandom(board, dice, 40);
            for (const Problem& problem : findProblems(any, {}, defaultTheme())) {
                if (problem.code == "lock-never-opens")
                    SW_CLAIM(board.piles()[std::get<sort::ContainerAt>(problem.parts[0]).index].isShut);
            }
        });
    }

    void findsStoredFiguresThatDoNotHold() {
        sort::Level level = threeMover();
        level.info.solution = Line{sort::Move{0, 2}};
        level.info.optimalMoves = 4;
        level.info.moveLimit = 2;
        level.info.stars.three = 2;
        QCOMPARE(problemsOf(level), (QStringList{"error stale-solution", "error stale-optimum",
                                                 "error move-limit", "error impossible-stars"}));
    }

    void warnsOfLocksAndColors() {
        sort::Level level = threeMover();
        level.containers.push_back({.capacity = 2, .only = *level.info.palette.intern("Red"), .lock = 3});
        QCOMPARE(problemsOf(level), (QStringList{"warning lock-never-opens", "warning color-not-in-theme"}));
    }

    void starsFollowTheOptimumUnlessOverridden() {
        sort::Level level = threeMover();
        StarThresholds stars = *assess(level, {}).stars;
        QCOMPARE((std::array{stars.starsFor(3), stars.starsFor(4), stars.starsFor(5)}),
                 (std::array{3, 2, 1}));
        level.info.stars.two = 9;
        stars = *assess(level, {}).stars;
        QCOMPARE((std::array{stars.three, stars.two}), (std::array{3, 9}));
    }

    void aDealtLevelsStarsComeFromTheRunsOfItsWinRate() {
        hex::Level level = hexRow("-/-/-/-/-/-", "", 30);
        level.info.palette = paletteOf(2);
        level.spawn = hex::Spawn{.tiers = {{.colors = {0, 1}}}};
        const StarThresholds stars = *assess(level, {.effort = 100}).stars;
        QCOMPARE(stars.basis, StarBaseline::Basis::PlayerModel);
        QCOMPARE(stars.three, modelRunsOf(level).winningMoves({}).percentile(10));
        QCOMPARE(starThresholdsOf(level, {}, {})->three, stars.three);
        // The optimum of one deal proves nothing of the others.
        const SolveResult oneDeal{.status = SolveStatus::Optimal, .solution = Line(7)};
        QCOMPARE(dealtBaselineOf({}, oneDeal)->basis, StarBaseline::Basis::BestKnown);
    }

    void onlyAProvenOptimumIsStored() {
        Level level = threeMover();
        SolveResult result = assess(level, {}).result;
        result.status = SolveStatus::Solved;
        QVERIFY(storeResult(level, result));
        QVERIFY(infoOf(level).solution && !infoOf(level).optimalMoves);
        result.status = SolveStatus::Optimal;
        QVERIFY(storeResult(level, result));
        QCOMPARE(infoOf(level).optimalMoves, 3);
        QVERIFY(!storeResult(level, result));
    }
};

SW_SUITE(ValidationTest);
#include "validation_test.moc"
