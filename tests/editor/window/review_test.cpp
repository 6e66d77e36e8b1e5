#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStatusBar>
#include <QTableView>

#include "analysis/solve.h"
#include "players/report/review_table.h"
#include "studio.h"
#include "support/files/level_file.h"
#include "support/notation.h"
#include "support/random_levels.h"
#include "support/suite.h"
#include "window/context/playback.h"
#include "window/design/levels/pack_model.h"
#include "window/review/curve_chart.h"
#include "window/review/moves_histogram.h"
#include "window/review/review_dialogs.h"
#include "window/review/review_page.h"

using namespace sw;
using namespace sw::test;

namespace {
constexpr sort::Rules kFullContainers{.win = sort::WinRule::Full};

/// The hardest comes first.
std::vector<Level> fallingPack() {
    return {sortLevel(4, "ABCD/DCAB/BDAC/CBDA/-/-", kFullContainers),
            sortLevel(3, "ABC/BCA/CAB/-/-", kFullContainers), sortLevel(2, "AB/BA/-", kFullContainers)};
}

/// The same by win rate.
std::vector<Level> harderFirst() {
    std::vector<Level> levels(3, fallingPack().front());
    for (int limit = *solve(levels[0]).moves(); Level& level : levels) infoOf(level).moveLimit = limit += 2;
    return levels;
}

void awaitButton(const QWidget& dialog, const QString& text) {
    QVERIFY(QTest::qWaitFor([&] { return partOf<QPushButton>(dialog, text).isEnabled(); }, 60'000));
}

struct Producer : Studio {
    explicit Producer(const std::vector<Level>& levels = fallingPack())
        : Studio(levels), page(part<ReviewPage>("Review page")) {
        press(QKeySequence("Ctrl+2"));
        await();
    }

    void await() {
        if (!QTest::qWaitFor([this] { return page.context().isComplete(); }, 60'000))
            throw std::runtime_error("the review did not finish");
        QTest::qWait(250);
    }

    const ReviewRow& row(int level) { return page.context().review().rows.at(level); }
    const PackManifest& manifest() { return window.pack().pack().manifest(); }
    void accept(const QString& entry, const std::function<void(QWidget&)>& fill = {}) {
        onNextDialog([fill](QWidget& dialog) {
            if (fill) fill(dialog);
            dynamic_cast<QDialog&>(dialog).accept();
        });
        command(entry);
        await();
    }

    ReviewPage& page;
};

/// Design, the pack list, the report and the command line must all read as the review's table does.
void compareViews(Producer& studio, int level) {
    studio.press(QKeySequence("Ctrl+2"));
    studio.press(QKeySequence::Save);
    studio.await();
    const QAbstractItemModel& table = *studio.page.table().model();
    QCOMPARE(table.headerData(3, Qt::Horizontal), "Win rate");
    const QString figure = table.index(level, 3).data().toString();
    QVERIFY2(figure.contains(QRegularExpression("^\\d+% \\(\\d+–\\d+\\)$")), qPrintable(figure));

    studio.press(QKeySequence("Ctrl+1"));
    auto& list = studio.part<QListView>("Levels");
    const QModelIndex row = list.model()->index(level, 0);
    list.scrollTo(row);
    studio.click(*list.viewport(), list.visualRect(row).center());
    studio.settle();
    QCOMPARE(studio.window.pack().current(), level);
    QVERIFY(row.data(PackModel::SummaryRole).toString().startsWith(figure));
    QVERIFY(!studio.tipWith("Predicted win rate", "win rate " + figure).isEmpty());

    const QString file = studio.scratch.path(QString("%1.json").arg(level + 1));
    const Outcome report = runProgram(
        "stackwright-cli", {"report", studio.scratch.path(), "--out", studio.scratch.path("r.html")});
    QVERIFY2(report.output.section(file, 1).section('\n', 0, 0).contains(figure), qPrintable(report.output));
    QVERIFY(studio.scratch.read("r.html").contains(("<td>" + figure + "</td>").toUtf8()));
    QVERIFY(runProgram("stackwright-cli", {"playtest", file}).output.contains(figure));
}
}  // namespace

class ReviewTest : public QObject {
    Q_OBJECT
private slots:
    void theTableSortsAndFilters() {
        std::vector<Level> levels = fallingPack();
        infoOf(levels[1]).stars.three = 1;
        Producer studio(levels);
        QTableView& table = studio.page.table();
        const QAbstractItemModelTester tester(table.model());
        const QHeaderView& header = *table.horizontalHeader();
        QCOMPARE(table.model()->headerData(9, Qt::Horizontal), "Best");
        table.scrollTo(table.model()->index(0, 9));
        studio.click(header, QPoint(header.sectionViewportPosition(9) + 20, 10));
        QCOMPARE(table.model()->index(0, 0).data(), "3");
        studio.choose("Show", "With errors");
        QCOMPARE(table.model()->rowCount(), 1);
        QCOMPARE(table.model()->index(0, 2).data(), "Three stars impossible");
    }

    void aHandleDragsAThresholdAndTheSharesFollow() {
        Producer studio;
        const auto& histogram = studio.part<MovesHistogram>("Winning moves");
        const int three = studio.row(0).stars()->three;
        const double share = studio.row(0).starShares()->back();
        const int computations = studio.window.pack().analyzer().computations();
        studio.drag(histogram, {histogram.xOf(three), 60}, {histogram.xOf(three + 3), 60});
        QTRY_COMPARE(studio.row(0).stars()->three, three + 3);
        QVERIFY(studio.row(0).starShares()->back() > share);
        studio.press(QKeySequence::Undo);
        QTRY_COMPARE(studio.row(0).stars()->three, three);
        QCOMPARE(studio.window.pack().analyzer().computations(), computations);
    }

    void suggestionsAndThePacksRuleAreOneStepEach() {
        Producer studio;
        studio.accept("Star Thresholds…", [](QWidget& dialog) {
            chooseIn(dialog, "In", "The whole pack");
            enterIn(dialog, "Three stars", "90");
            QVERIFY(std::ranges::any_of(dialog.findChildren<QLabel*>(), [](const QLabel* label) {
                return label->text().contains("at the median:  ★★★");
            }));
        });
        for (const int level : {0, 1, 2}) QVERIFY(studio.row(level).starShares()->back() >= 0.75);
        studio.press(QKeySequence::Undo);
        QVERIFY(!studio.window.pack().pack().isModified());
        studio.accept("Pack Settings…", [](QWidget& dialog) { enterIn(dialog, "Two stars", "3"); });
        QCOMPARE(studio.row(2).stars()->two, 9);
    }

    void anApprovalIsStoredAndLapsesAndAnEditRecomputesOneLevel() {
        Producer studio;
        studio.click(studio.part<QLineEdit>("Note"));
        QTest::keyClicks(&studio.part<QLineEdit>("Note"), "Good");
        studio.click(studio.part<QPushButton>("Approve"));
        studio.press(QKeySequence::Save);
        QVERIFY(studio.scratch.read("1.json").contains(R"("status": "approved", "note": "Good")"));
        QTRY_COMPARE(studio.row(0).summary->status, ReviewStatus::Approved);
        const int computations = studio.window.pack().analyzer().computations();
        studio.window.context().toolbox().edit(
            "Edit", [](Level& level) { std::get<sort::Level>(level).containers.push_back({}); });
        studio.await();
        QCOMPARE(studio.row(0).summary->status, ReviewStatus::Lapsed);
        // Its search, and then its games.
        QCOMPARE(studio.window.pack().analyzer().computations(), computations + 2);
    }

    void theCurveIsDrawnFittedAndFilledAroundPins() {
        Producer studio(harderFirst());
        studio.accept("Reorder to Fit…");
        QCOMPARE(studio.manifest().levels, (std::vector<std::string>{"3.json", "2.json", "1.json"}));
        studio.press(QKeySequence::Undo);
        studio.click(studio.part<QCheckBox>("Pinned as shipped"), {8, 8});
        studio.await();
        studio.accept("Reorder to Fit…");
        QCOMPARE(studio.manifest().levels, (std::vector<std::string>{"1.json", "3.json", "2.json"}));

        auto& chart = studio.part<CurveChart>("Difficulty curve");
        studio.click(studio.part<QAbstractButton>("Draw"));
        studio.drag(chart, chart.curveLayout().pointOf(0, 20), chart.curveLayout().pointOf(2, 20));
        QVERIFY(std::abs(*studio.row(2).targetWinRate - 0.8) <= 0.011);
        studio.accept("Fill the Gaps…", [](QWidget& dialog) {
            enterIn(dialog, "Levels to add", "2");
            QTest::mouseClick(&partOf<QPushButton>(dialog, "Generate"), Qt::LeftButton);
            awaitButton(dialog, "Add the Levels");
        });
        QCOMPARE(studio.manifest().levels.size(), 5);
        QCOMPARE(studio.manifest().levels.front(), "1.json");
        for (const int level : studio.window.pack().selection())
            QVERIFY(std::abs(*studio.row(level).winRate - 0.8) < 0.05 &&
                    studio.row(level).summary->contents.capacity == 4);
    }

    void aChosenTargetStaysWhenALevelIsAdded() {
        Producer studio;
        studio.accept("Target Curve…");
        const std::vector<double> before = studio.page.context().chapter().targets;
        QCOMPARE(before, (std::vector<double>{10, 40, 70}));
        studio.window.pack().pack().insertAt("Add", studio.manifest(), {{3, sortLevel(2, "AA/BB/-")}});
        studio.await();
        QCOMPARE(studio.page.context().chapter().targets, (std::vector<double>{10, 40, 70, 70}));
    }

    void aLevelHasOneFigureInEveryView() {
        Random random(1);
        Level limited = shuffledLevel(random, 7, 4, 2);
        infoOf(limited).moveLimit = *solve(limited).moves() + 5;
        auto dealt = std::get<hex::Level>(loadLevel(QString(kSamplePackPath) + "/levels/tight-corner.json"));
        dealt.goal.tiles = 40;
        Producer studio({shuffledLevel(random, 9, 4, 2), limited, dealt});
        for (const int level : {0, 1, 2})
            QVERIFY(studio.row(level).winRate > 0.05 && studio.row(level).winRate < 0.95);
        for (const int level : {0, 1, 2}) compareViews(studio, level);
    }

    void aCalibrationChangesTheNumberInEveryView() {
        Random random(1);
        std::vector<Level> levels;
        while (levels.size() < 10)
            levels.emplace_back(shuffledLevel(random, 5 + static_cast<int>(levels.size()) / 2, 4, 2));
        Producer studio(levels);
        const double before = *studio.row(0).winRate;
        studio.page.context().editPack("Import", [&](PackManifest& manifest) {
            FigureSet set{.name = "import-1", .levels = playedLevelsOf(manifest)};
            for (int level = 0; level < 10; ++level)
                set.levels[level].record = {1000,
                                            static_cast<int>(500 * studio.row(level).winRate.value_or(0))};
            manifest.imports = FigureSets({set});
        });
        studio.accept("Figures and Calibration…");
        QVERIFY(*studio.row(0).winRate < before - 0.2);
        compareViews(studio, 3);
    }

    void moveLimitsAndTuningPullLevelsOntoTheCurve() {
        Producer studio({sortLevel(4, "ABCD/EFGA/BCDE/FGAB/CDEF/GABC/DEFG/-/-", kFullContainers)});
        studio.page.context().setCurve("Target", TargetCurve{.from = 60, .to = 60});
        QVERIFY(std::abs(*studio.row(0).winRate - 0.4) > 0.1);
        studio.accept("Tune to Fit…", [](QWidget& dialog) { awaitButton(dialog, "Apply the Ticked"); });
        const double tuned = *studio.row(0).winRate;
        QVERIFY(std::abs(tuned - 0.4) < 0.06);
        studio.accept("Move Limits…", [](QWidget& dialog) { enterIn(dialog, "Keeps", "50"); });
        QVERIFY(std::abs(*studio.row(0).winRate - tuned / 2) < 0.06);
    }

    void aNewChapterIsFilledByItsRecipe() {
        Producer studio;
        studio.accept("New Chapter…", [](QWidget& dialog) {
            enterIn(dialog, "Levels", "3");
            enterIn(dialog, "Capacity", "4");
            enterIn(dialog, QString::fromUtf8(mechanicNameOf("lock")), "2");
            QTest::mouseClick(&partOf<QPushButton>(dialog, "Generate"), Qt::LeftButton);
            awaitButton(dialog, "Add the Chapter");
        });
        QCOMPARE(studio.page.context().chapter().levels, (std::vector{3, 4, 5}));
        QVERIFY(mechanicsIn(studio.row(3)).isEmpty() &&
                studio.row(4).summary->contents.mechanics == Features{"lock"});
        QCOMPARE(tagOf(studio.row(4)), "Teaching");
        studio.window.pack().pack().move({4}, 1);
        QCOMPARE(studio.row(1).slot.chapter, 0);
        studio.window.pack().pack().move({1}, 5);
        QVERIFY(!flagLabelsOf(studio.row(4)).contains("Off the recipe"));
        studio.window.pack().pack().move({3}, 6);
        QVERIFY(flagLabelsOf(studio.row(3)).contains("Off the recipe"));
    }

    void aJobThatThrowsIsToldInTheWindow() {
        Producer studio;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Work in the background failed"));
        JobSlot slot(Lane::Batch);
        slot.start([](const Job& /*job*/) { throw std::bad_alloc(); });
        QTRY_VERIFY(studio.window.statusBar()->currentMessage().contains("ran out of memory"));
    }

    void anAdPlaceholderGrantsOrDeclinesABooster() {
        Producer studio({sortLevel(2, "AB/BA", kFullContainers)});
        studio.accept("Pack Settings…",
                      [](QWidget& dialog) { partOf<QCheckBox>(dialog, "Extra container").click(); });
        QCOMPARE(studio.row(0).helpedWinRate(), 1);
        studio.press(QKeySequence("Ctrl+1"));
        studio.press(Qt::Key_P);
        for (const auto& [answer, containers] : {std::pair("Decline", 2), {"Grant", 3}}) {
            answerNextDialog(answer);
            studio.command("Get an Extra Container");
            QCOMPARE(studio.window.context().playhead().board()->as<sort::Board>()->size(), containers);
        }
        QTRY_COMPARE(studio.part<QLabel>("play note").text(), "A win is in reach, in 3 moves.");
        studio.window.context().playback().tryMove(sort::Move{0, 2});
        for (const int containers : {3, 2}) {
            studio.press(QKeySequence::Undo);
            QCOMPARE(studio.window.context().playhead().board()->places(), containers);
        }
    }

    void theReportIsWrittenInTheBackground() {
        Producer studio;
        startReport(studio.page, studio.window.pack(), studio.scratch.path("review.html"));
        QTRY_VERIFY(QFileInfo::exists(studio.scratch.path("review.html")));
        QCOMPARE(studio.scratch.read("review.html").count("<figure>"), 3);
    }
};

SW_SUITE(ReviewTest);

#include "review_test.moc"
