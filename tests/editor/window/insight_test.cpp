#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "analysis/solve.h"
#include "studio.h"
#include "support/files/level_file.h"
#include "support/notation.h"
#include "support/random_levels.h"
#include "support/suite.h"
#include "window/context/level_analysis.h"
#include "window/design/solver/solver_words.h"

using namespace sw;
using namespace sw::test;

namespace {

using sort::Spot;

Level sample(const QString& name) {
    return loadLevel(":/sample-pack/levels/" + name + ".json");
}

int percentWon(Studio& studio) {
    studio.settle();
    return qRound(100 * Audience().winRateOf(*studio.window.context().analysis().winRates().full()));
}

/// What the chip of that part says, once it is no longer rough.
QString forecastFor(Studio& studio, const Part& part) {
    QString tip;
    const auto isThere = [&] {
        tip = studio.tipAt(studio.canvas().chipCenterOf(part));
        return tip.contains("% (") && !tip.startsWith("about");
    };
    return QTest::qWaitFor(isThere, 20'000) ? tip : "none";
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
                 "Best win found: 2 moves");
        QCOMPARE(findingOf({}, true).headline, "Still searching");
        QCOMPARE(findingOf({.limit = Limit::Memory}, false).headline, "Stopped at a limit");
    }

    void aLongSearchLeavesTheWindowFreeAndItsResultIsDropped() {
        Random random(1);
        Studio studio(shuffledLevel(random, 30, 8, 5));
        QTRY_VERIFY_WITH_TIMEOUT(studio.headline().startsWith("Best win found"), 30'000);
        onNextDialog([](QWidget& dialog) {
            enterIn(dialog, "Colors", "3");
            enterIn(dialog, "Capacity", "3");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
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
        studio.clickTab("Solution");
        QVERIFY(studio.part<QLabel>("stars").text().contains("≤&nbsp;7"));
        const Playhead& playhead = studio.window.context().playhead();
        studio.press(Qt::Key_Right);
        QCOMPARE(steps.currentIndex().row(), 1);
        studio.click(*steps.viewport(), steps.visualRect(steps.model()->index(5, 0)).center());
        QCOMPARE(playhead.board()->status(), Status::Won);
        studio.click(studio.part<QPushButton>("Store this solution"));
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
        QVERIFY(forecastFor(studio, Spot{1, 1}).endsWith("optimal in 0"));
        QVERIFY(forecastFor(studio, Spot{2, 1})
                    .endsWith(QString("optimal in %1").arg(*solve(sortLevel(2, "A/BA/CB/C")).moves())));
        studio.press(Qt::Key_Escape);
        studio.release({});

        studio.window.openPack().load(studio.scratch.write("full.json", sortLevel(2, "AB/BA")));
        studio.carry(*canvas.centerOf(Spot{0, 1}), *canvas.centerOf(Spot{1, 0}));
        QCOMPARE(forecastFor(studio, Spot{0, 0}), "0% (±0) · unsolvable");
        studio.release(*canvas.centerOf(Spot{1, 0}));
    }

    void aDropMakesTheWinRateThatItsForecastGave() {
        Studio tubes(sample("pour-it-all"));
        const int before = percentWon(tubes);
        tubes.carry(*tubes.canvas().centerOf(Spot{0, 0}), *tubes.canvas().centerOf(Spot{2, 3}));
        const QString promise = forecastFor(tubes, Spot{2, 3});
        tubes.release(*tubes.canvas().centerOf(Spot{2, 3}));
        QVERIFY(percentWon(tubes) != before && promise.startsWith(QString("%1% (").arg(percentWon(tubes))));
        QVERIFY(!tubes
                     .tipWith("Predicted win rate",
                              "The last edit: " + promise.section('(', 1).section(')', 0, 0))
                     .isEmpty());
    }

    void aHoveringToolForecastsEachHexCell() {
        Studio studio(sample("tight-corner"));
        const int before = percentWon(studio);
        const hex::Coord cell = std::ranges::find(studio.window.context().levelAs<hex::Level>()->cells,
                                                  hex::Blocker::None, &hex::Cell::blocker)
                                    ->at;
        studio.window.context().toolbox().setTool(toolFor("ad"));
        studio.hover(*studio.canvas().centerOf(cell));
        const QString promise = forecastFor(studio, cell);
        studio.click(studio.canvas(), *studio.canvas().centerOf(cell));
        QVERIFY(percentWon(studio) < before && promise.startsWith(QString("%1% (").arg(percentWon(studio))));
    }

    void aTunedLevelCanBeKeptAsAVariant() {
        Studio studio({sample("pour-it-all"), sample("first-pour")});
        studio.settle();
        studio.clickTab("Tune");
        studio.enter("Target win rate", "90");
        studio.click(studio.part<QCheckBox>("As a variant"), {8, 8});
        const auto& found = studio.part<QListWidget>("Tune");
        QTRY_VERIFY_WITH_TIMEOUT(found.count() > 0, 30'000);
        clickFirstOf(studio, found);
        QVERIFY(std::abs(percentWon(studio) - 90) <= 5);
        PackContext& pack = studio.window.pack();
        QCOMPARE(pack.slotOf(*pack.current()).label(), "1b");
        QVERIFY(studio.part<QLabel>("variant").text().startsWith(
            "Variant of level 1, from loss 3 on: container"));
        pack.choose(0);
        studio.command("Move Later");
        QCOMPARE(pack.slotOf(2).label(), "2b");
    }

    void oneClickRepairsAnUnsolvableLevel() {
        Studio studio(sortLevel(3, "ABA/BAB"));
        QTRY_COMPARE(studio.headline(), "Unsolvable");
        const auto& repairs = studio.part<QListWidget>("Repairs");
        QTRY_VERIFY(repairs.isVisible() && repairs.count() > 0);
        const QString promise = repairs.item(0)->text();
        clickFirstOf(studio, repairs);
        studio.settle();
        QVERIFY(studio.headline().startsWith("Optimal") && promise.contains(studio.headline().toLower()));
    }

    void harderAndEasierMoveThePredictedWinRate() {
        for (const auto& [name, direction] :
             {std::pair<QString, QString>("pour-it-all", "Harder"), {"tight-corner", "Easier"}}) {
            Studio studio(sample(name));
            const int before = percentWon(studio);
            studio.clickTab(direction);
            const auto& steps = studio.part<QListWidget>(direction);
            QTRY_VERIFY_WITH_TIMEOUT(steps.count() > 0, 30'000);
            const QString promise = steps.item(0)->text();
            clickFirstOf(studio, steps);
            QVERIFY(direction == "Harder" ? percentWon(studio) < before : percentWon(studio) > before);
            QVERIFY(promise.startsWith(QString("%1% → %2%").arg(before).arg(percentWon(studio))));
        }
    }

    void aHexCellShowsItsCascadeAndWinRate() {
        Studio studio(hexRow("BBBBBBB/-/CC/-", "ABBBCC", 10));
        studio.settle();
        QCOMPARE(studio.headline(), "Optimal in 1");
        const QPointF cell = *studio.canvas().centerOf(hex::Coord{1, 0});
        QCOMPARE(studio.tipAt(cell), "Place slot 1 here: 3 steps, 10 tiles cleared\nDouble-click to play it");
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
        QTRY_VERIFY(studio.tipAt(cell).contains("from there: 100%"));
        QTRY_VERIFY(studio.tipAt(*studio.canvas().centerOf(hex::Coord{3, 0})).contains("from there: 0%"));
    }

    void theModelPlaysWithFairnessOnAndOff() {
        Level level = sample("tight-corner");
        std::get<hex::Level>(level).goal.tiles = 40;
        Studio studio(level);
        studio.settle();
        const QString figure = studio.tipWith("What mercy deals add", "as it is: ").section(": ", 1);
        QVERIFY(!figure.isEmpty() && !studio.tipWith("Predicted win rate", figure).isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(!studio.tipWith("What mercy deals add", "without").isEmpty(), 60'000);
        QVERIFY(!studio.tipWith("What mercy deals add", "without").endsWith(figure));
        QTRY_VERIFY_WITH_TIMEOUT(!studio.tipWith("Where players clear", "of all clears").isEmpty(), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(!studio.tipWith("Where lost games clog", "filled up").isEmpty(), 60'000);
    }
};

SW_SUITE(InsightTest);
#include "insight_test.moc"
