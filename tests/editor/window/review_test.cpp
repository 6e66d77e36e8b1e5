#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStatusBar>
#include <QTableView>

#include "import/player_data.h"
#include "producer/curve_chart.h"
#include "producer/moves_histogram.h"
#include "producer/report_job.h"
#include "producer/review_page.h"
#include "report/review_table.h"
#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
constexpr sort::Rules kFullContainers{.win = sort::WinRule::Full};

/// The hardest comes first.
std::vector<Level> fallingPack() {
    return {sortLevel(4, "ABCD/DCAB/BDAC/CBDA/-/-", kFullContainers),
            sortLevel(3, "ABC/BCA/CAB/-/-", kFullContainers), sortLevel(2, "AB/BA/-", kFullContainers)};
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
        studio.click(header, QPoint(header.sectionViewportPosition(4) + 20, 10));
        QCOMPARE(table.model()->index(0, 0).data(), "3");
        studio.choose("Show", "With errors");
        QCOMPARE(table.model()->rowCount(), 1);
        QCOMPARE(table.model()->index(0, 2).data(), "Three stars impossible");
    }

    void aHandleDragsAThresholdAndTheSharesFollow() {
        Producer studio;
        const auto& histogram = studio.part<MovesHistogram>("Winning moves");
        const int three = studio.row(0).stars()->three;
        const double share = studio.row(0).sharesOf(BotKind::Casual)->back();
        const int computations = studio.window.pack().analyzer().computations();
        studio.drag(histogram, {histogram.xOf(three), 60}, {histogram.xOf(three + 3), 60});
        QTRY_COMPARE(studio.row(0).stars()->three, three + 3);
        QVERIFY(studio.row(0).sharesOf(BotKind::Casual)->back() > share);
        studio.press(QKeySequence::Undo);
        QTRY_COMPARE(studio.row(0).stars()->three, three);
        QCOMPARE(studio.window.pack().analyzer().computations(), computations);
    }

    void suggestionsAndThePacksRuleAreOneStepEach() {
        Producer studio;
        studio.accept("Star Thresholds…", [](QWidget& dialog) {
            chooseIn(dialog, "In", "The whole pack");
            enterIn(dialog, "Three stars", "90");
        });
        for (const int level : {0, 1, 2}) QVERIFY(studio.row(level).sharesOf(BotKind::Casual)->back() >= 0.9);
        studio.press(QKeySequence::Undo);
        QVERIFY(!studio.window.pack().pack().isModified());
        studio.accept("The Pack's Stars…", [](QWidget& dialog) { enterIn(dialog, "Two stars", "3"); });
        QCOMPARE(studio.row(2).stars()->two, 9);
    }

    void anApprovalIsStoredAndLapsesAndAnEditRecomputesOneLevel() {
        Producer studio;
        studio.click(studio.part<QLineEdit>("Note"));
        QTest::keyClicks(&studio.part<QLineEdit>("Note"), "Good");
        studio.click(studio.part<QPushButton>("Approve"));
        studio.press(QKeySequence::Save);
        QVERIFY(studio.scratch.read("1.json").contains(R"("status": "approved", "note": "Good")"));
        QTRY_COMPARE(studio.row(0).facts->status, ReviewStatus::Approved);
        const int computations = studio.window.pack().analyzer().computations();
        studio.window.context().toolbox().edit(
            "Edit", [](Level& level) { std::get<sort::Level>(level).containers.push_back({}); });
        studio.await();
        QCOMPARE(studio.row(0).facts->status, ReviewStatus::Lapsed);
        // Its search, and then its bots.
        QCOMPARE(studio.window.pack().analyzer().computations(), computations + 2);
    }

    void theCurveIsDrawnFittedAndFilledAroundPins() {
        Producer studio;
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
        QVERIFY(std::abs(*studio.row(2).target - 20) <= 1);
        studio.accept("Fill the Gaps…", [](QWidget& dialog) {
            enterIn(dialog, "Levels to add", "2");
            QVERIFY(QTest::qWaitFor([&] { return partOf<QPushButton>(dialog, "Add the Levels").isEnabled(); },
                                    60'000));
        });
        QCOMPARE(studio.manifest().levels.size(), 5);
        QCOMPARE(studio.manifest().levels.front(), "1.json");
        for (const int level : studio.window.pack().selection())
            QVERIFY(std::abs(*studio.row(level).score - 20) < 4);
    }

    void aChosenTargetStaysWhenALevelIsAdded() {
        Producer studio;
        studio.accept("Target Curve…");
        const std::vector<double> before = studio.page.context().review().targets;
        QCOMPARE(before, (std::vector<double>{10, 40, 70}));
        studio.window.pack().pack().insertAt("Add", studio.manifest(), {{3, sortLevel(2, "AA/BB/-")}});
        studio.await();
        QCOMPARE(studio.page.context().review().targets, (std::vector<double>{10, 40, 70, 70}));
    }

    void playersFiguresAreMarkedOnceTheirLevelIsEdited() {
        Producer studio;
        const QString table =
            studio.scratch.write("p.csv", QByteArray("level,attempts,wins\n1,9,1\n2,9,5\n3,9,8"));
        const auto import = [&] {
            const PlayerData data =
                loadPlayerData(table, studio.manifest(), studio.window.pack().analyzer().facts());
            studio.page.context().editPack("Import", [&](PackManifest& manifest) { data.storeIn(manifest); });
            studio.await();
        };
        const auto cell = [&](const QString& title) {
            const auto columns = reviewColumns(studio.page.context().review(), BotKind::Casual);
            return std::ranges::find(columns, title, &ReviewColumn::title)->cellOf(studio.row(0)).text;
        };
        import();
        QCOMPARE(cell("Players"), "11%");
        studio.window.context().toolbox().edit(
            "Edit", [](Level& level) { std::get<sort::Level>(level).containers.push_back({}); });
        studio.await();
        QCOMPARE(cell("Players"), "11%†");
        QCOMPARE(cell("Flags"), "Edited since played");
        QCOMPARE(studio.page.context().review().correlatedLevels, 2);
        import();
        QVERIFY(studio.row(0).arePlayersOutdated && !studio.row(1).arePlayersOutdated);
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
        studio.accept("Help and Ads…",
                      [](QWidget& dialog) { partOf<QCheckBox>(dialog, "An extra container").click(); });
        QCOMPARE(studio.row(0).facts->helped->winRate(), 1);
        studio.press(QKeySequence("Ctrl+1"));
        studio.press(Qt::Key_P);
        for (const auto& [answer, containers] : {std::pair("Decline", 2), {"Grant", 3}}) {
            answerNextDialog(answer);
            studio.command("Get an Extra Container");
            QCOMPARE(studio.window.context().playhead().board()->as<sort::Board>()->size(), containers);
        }
        QTRY_COMPARE(studio.part<QLabel>("play note").text(), "A win is in reach, in 3 moves.");
        studio.window.context().tryMove(sort::Move{0, 2});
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
