#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "analysis/solve.h"
#include "files/level_file.h"
#include "solver/solver_words.h"
#include "studio.h"
#include "support/notation.h"
#include "support/random_levels.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

using sort::Spot;

Level sample(const QString& name) {
    return loadLevel(":/sample-pack/levels/" + name + ".json");
}

void clickFirstOf(Studio& studio, const QListWidget& list) {
    studio.click(*list.viewport(), list.visualItemRect(list.item(0)).center());
}

}  // namespace

class InsightTest : public QObject {
    Q_OBJECT

private slots:
    void theSolverSaysEachOutcomePlainly() {
        const Line two(2);
        QCOMPARE(findingOf({.status = SolveStatus::Solved, .solution = two, .lowerBound = 1}, true).headline,
                 "Solved in 2 (at least 1)");
        QCOMPARE(findingOf({}, true).headline, "Still searching");
        QCOMPARE(findingOf({.limit = Limit::Memory}, false).headline, "Stopped at a limit");
    }

    void aLongSearchLeavesTheWindowFreeAndItsResultIsDropped() {
        Random random(1);
        Studio studio(shuffledLevel(random, 30, 8, 5));
        QTRY_VERIFY_WITH_TIMEOUT(studio.headline().startsWith("Solved in"), 30'000);
        studio.press(QKeySequence("Ctrl+L"));
        studio.settle();
        QCOMPARE(studio.headline(),
                 QString("Optimal in %1").arg(*solve(*studio.window.context().level()).moves()));
    }

    void theSolutionCanBeSteppedThroughAndKept() {
        Studio studio(sortLevel(3, "ABA/BAB/-"));
        auto& steps = studio.part<QListView>("Solution");
        const QAbstractItemModelTester tester(steps.model());
        studio.settle();
        QVERIFY(studio.part<QLabel>("stars").text().contains("≤&nbsp;7"));
        const Playhead& playhead = studio.window.context().playhead();
        studio.press(Qt::Key_Right);
        QCOMPARE(steps.currentIndex().row(), 1);
        studio.click(*steps.viewport(), steps.visualRect(steps.model()->index(5, 0)).center());
        QCOMPARE(playhead.board()->status(), Status::Won);
        studio.click(studio.part<QPushButton>("Keep in level"));
        QCOMPARE(infoOf(*studio.window.context().level()).optimalMoves, 5);
    }

    void theHeatmapsFollowTheStepAndTakeClicks() {
        Studio studio(sample("two-ways-down"));
        studio.settle();
        QCOMPARE(studio.tipWith("Canvas", "3 → 8"), "3 → 8 wastes 1 move, with 26 moves to go");
        QCOMPARE(studio.tipWith("Moves at each step", "move 1:"),
                 "Before move 1: 8 optimal, 2 wasteful, 4 fatal");
        QVERIFY(studio.tipWith("The whole level", "forever").contains("8.1379%"));
        studio.clickSpot("This step, from and to", "4 → 9 is fatal");
        studio.settle();
        QVERIFY(studio.tipWith("Canvas", "optimal").isEmpty() &&
                !studio.tipWith("Canvas", "fatal").isEmpty());
        QTest::keyClick(&studio.part<QComboBox>("Line"), Qt::Key_Up);
        studio.settle();
        studio.clickSpot("Moves at each step", "move 7:");
        QCOMPARE(studio.window.context().playhead().step(), 6);
    }

    void aDragShowsWhatEachDropWouldMakeOfTheOptimum() {
        Studio studio(sortLevel(2, "AB/BA/C/C"));
        Canvas& canvas = studio.canvas();
        studio.carry(*canvas.centerOf(Spot{0, 1}), *canvas.centerOf(Spot{1, 1}));
        QTRY_COMPARE(studio.tipAt(*canvas.centerOf(Spot{1, 1})), "optimal in 0");
        QTRY_COMPARE(studio.tipAt(*canvas.centerOf(Spot{2, 1})),
                     QString("optimal in %1").arg(*solve(sortLevel(2, "A/BA/CB/C")).moves()));
        studio.press(Qt::Key_Escape);
        studio.release({});

        studio.window.openPack().load(studio.scratch.write("full.json", sortLevel(2, "AB/BA")));
        studio.carry(*canvas.centerOf(Spot{0, 1}), *canvas.centerOf(Spot{1, 0}));
        QTRY_COMPARE(studio.tipAt(*canvas.centerOf(Spot{0, 0})), "unsolvable");
        studio.release(*canvas.centerOf(Spot{1, 0}));
    }

    void oneClickRepairsAnUnsolvableLevel() {
        Studio studio(sortLevel(3, "ABA/BAB"));
        QTRY_COMPARE(studio.headline(), "Unsolvable");
        const auto& repairs = studio.part<QListWidget>("Repairs");
        QTRY_VERIFY(repairs.isVisible() && repairs.count() > 0);
        QCOMPARE(repairs.item(0)->text(), "Add an empty container\noptimal in 5");
        clickFirstOf(studio, repairs);
        QTRY_COMPARE(studio.headline(), "Optimal in 5");
    }

    void harderAndEasierMoveTheRandomWinRate() {
        for (const QString direction : {"Harder", "Easier"}) {
            Studio studio(sample("pour-it-all"));
            const auto rate = [&] {
                studio.settle();
                return studio.window.context().graphAnalyzer().graph()->randomWinRate();
            };
            const double before = rate();
            studio.clickTab(direction);
            const auto& swaps = studio.part<QListWidget>(direction);
            QTRY_VERIFY_WITH_TIMEOUT(swaps.count() > 0, 30'000);
            const QString promise = swaps.item(0)->text();
            clickFirstOf(studio, swaps);
            QVERIFY(direction == "Harder" ? rate() < before : rate() > before);
            QVERIFY(promise.contains(studio.headline().toLower() + " "));
        }
    }

    void aHexCellShowsItsCascadeAndWinRate() {
        Studio studio(hexRow("BBBBBBB/-/CC/-", "ABBBCC", 10));
        studio.settle();
        QCOMPARE(studio.headline(), "Optimal in 1");
        const QPointF cell = *studio.canvas().centerOf(hex::Coord{1, 0});
        QCOMPARE(studio.tipAt(cell),
                 "Place slot 1 on (1, 0): 3 steps, 10 tiles cleared\nDouble-click to play it");
        QCOMPARE(studio.tipWith("Moves at each step", "move 1"),
                 "Before move 1: 2 legal, 2 merging, 1 clearing; 2 free cells");

        // The ring around the cell that would clear lies far from the pointer.
        const QRect around(studio.canvas().centerOf(hex::Coord{0, 0})->toPoint() - QPoint(50, 20),
                           QSize(40, 40));
        studio.hover(*studio.canvas().centerOf(hex::Coord{3, 0}));
        const QImage without = studio.canvas().grab(around).toImage();
        studio.hover(cell);
        QVERIFY(studio.canvas().grab(around).toImage() != without);

        for (int press = 0; press < 2; ++press)
            QTest::keyClick(&studio.part<QComboBox>("Heatmap measure"), Qt::Key_Down);
        QTRY_VERIFY(studio.tipAt(cell).contains("win 100%"));
        QTRY_VERIFY(studio.tipAt(*studio.canvas().centerOf(hex::Coord{3, 0})).contains("win 0%"));
    }

    void botsPlayWithFairnessOnAndOff() {
        Level level = sample("tight-corner");
        std::get<hex::Level>(level).goal.tiles = 40;
        Studio studio(level);
        studio.clickTab("Bots");
        QVERIFY(studio.part<DrawnWidget>("Win rate by bot").isVisible());
        QTRY_COMPARE_WITH_TIMEOUT(studio.part<DrawnWidget>("Win rate by bot").hotspots().size(), 8, 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(!studio.tipWith("Where bots clear", "of all clears").isEmpty(), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(!studio.tipWith("Where lost games clog", "filled up").isEmpty(), 60'000);
    }
};

SW_SUITE(InsightTest);
#include "insight_test.moc"
