#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

#include "players/report/review_table.h"
#include "studio.h"
#include "support/notation.h"
#include "support/random_levels.h"
#include "support/suite.h"
#include "window/context/heatmap.h"
#include "window/review/review_page.h"

using namespace sw;
using namespace sw::test;

namespace {

Level tubesWithATrap() {
    return sortLevel(4, "IIAE/CADI/HHGI/CBHB/FDEG/FBCH/ABGF/GFEA/DEDC/-/-",
                     {sort::MoveRule::Run, sort::WinRule::Full});
}

Level dealtHive(int tiles, int colors) {
    hex::Level level{
        .info = {.palette = paletteOf(colors)}, .goal = {.tiles = tiles}, .spawn = hex::Spawn{.tiers = {{}}}};
    for (int color = 0; color < colors; ++color)
        level.spawn->tiers[0].colors.push_back(static_cast<ColorId>(color));
    for (const hex::Coord at : hex::hexagon(1)) level.cells.push_back({at});
    return level;
}

const PackReview& finishedReviewOf(Studio& studio) {
    ReviewContext& context = studio.part<ReviewPage>("Review page").context();
    if (!QTest::qWaitFor([&] { return context.isComplete(); }, 60'000))
        throw std::runtime_error("the review did not finish");
    QTest::qWait(250);
    return context.review();
}

}  // namespace

class WhyTest : public QObject {
    Q_OBJECT

private slots:
    void aTypicalLossStopsBeforeItsDecidingMove() {
        Studio studio(tubesWithATrap());
        studio.settle();
        QVERIFY(studio.part<QLabel>("why").text().contains("losses are decided by move"));
        QVERIFY(studio.part<QLabel>("losses").text().contains("at an assumed pace"));
        Playhead& playhead = studio.window.context().playhead();
        playhead.setSpeed(20);
        for (int round = 0; round < 2; ++round) {
            studio.click(studio.part<QPushButton>("Watch a typical loss"));
            QTRY_VERIFY(!playhead.isPlaying());
            QCOMPARE(playhead.step() + 1, playhead.losingMove());
            QVERIFY(studio.part<QLabel>("deciding move").text().endsWith("keeps a win."));
            studio.settle();
            const Branching& branching =
                *studio.window.context().heatmap().lineAnalyzer().branchingAt(playhead.step());
            QCOMPARE(std::ranges::find(branching.moves, *playhead.nextMove(), &MoveOutlook::move)->verdict,
                     Verdict::Fatal);
        }
    }

    void aDealtLossIsShownOnItsOwnDeal() {
        Studio studio(dealtHive(100, 5));
        studio.settle();
        QVERIFY(studio.part<QLabel>("why").text().contains("when the board fills"));
        studio.click(studio.part<QPushButton>("Watch a typical loss"));
        Playhead& playhead = studio.window.context().playhead();
        playhead.seek(playhead.length());
        QCOMPARE(playhead.board()->status(), Status::Lost);
    }

    void bothHeatmapsCanWeighTheMoves() {
        for (const Level& level : {tubesWithATrap(), dealtHive(100, 5)}) {
            Studio studio(level);
            studio.settle();
            QVERIFY(studio.tipWith("Canvas", "makes this move").isEmpty());
            studio.click(studio.part<QCheckBox>("How often"), {6, 8});
            studio.settle();
            QVERIFY(!studio.tipWith("Canvas", "makes this move").isEmpty());
        }
    }

    void theClockStartsWithTheFirstMoveAndEndsPlay() {
        Level level = tubesWithATrap();
        infoOf(level).timeLimit = 1;
        Studio studio(level);
        studio.press(Qt::Key_P);
        QTest::qWait(1200);
        QVERIFY(studio.part<QLabel>("play score").text().contains("0:01 left"));
        for (int attempt = 0; attempt < 2; ++attempt) {
            studio.window.context().playback().tryMove(sort::Move{0, 9});
            QTRY_COMPARE(studio.part<QLabel>("play note").text(), "Time is up.");
            studio.press(QKeySequence::Undo);
            studio.window.context().playback().tryMove(sort::Move{1, 10});
            QCOMPARE(studio.window.context().playhead().length(), 1);
            studio.press(Qt::Key_R);
        }
    }

    void suggestedTimersKeepTheirShareOfTheWins() {
        Studio studio({tubesWithATrap()});
        studio.press(QKeySequence("Ctrl+2"));
        const double before = *finishedReviewOf(studio).rows[0].winRate;
        QVERIFY(studio.part<QLabel>("length").text().endsWith(" min"));
        onNextDialog([](QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); });
        studio.command("Timers…");
        QVERIFY(infoOf(*studio.window.context().level()).timeLimit);
        const double after = *finishedReviewOf(studio).rows[0].winRate;
        QVERIFY(std::abs(after / before - 0.9) < 0.05);
        studio.settle();
        QCOMPARE(studio.window.context().analysis().winRates().full()->winRate({}), after);
    }

    void starsThatSayLittleAreFlaggedOnceAndFixedInAClick() {
        Random random(1);
        std::vector<Level> levels;
        while (levels.size() < 5) {
            sort::Level level = shuffledLevel(random, 9, 4, 2);
            level.rules = {sort::MoveRule::Run, sort::WinRule::Full};
            levels.emplace_back(level);
        }
        Studio studio(levels);
        studio.press(QKeySequence("Ctrl+2"));
        const auto flagged = [&] {
            return std::ranges::count_if(finishedReviewOf(studio).rows, [](const ReviewRow& row) {
                return flagLabelsOf(row).contains("Stars say little");
            });
        };
        QCOMPARE(flagged(), 1);
        studio.click(studio.part<QPushButton>("Stars say little: fix them"));
        QCOMPARE(flagged(), 0);
        studio.press(QKeySequence::Undo);
        QCOMPARE(flagged(), 1);

        studio.part<ReviewPage>("Review page").context().editPack("No stars", [](PackManifest& manifest) {
            manifest.stars.isOn = false;
        });
        QCOMPARE(flagged(), 0);
        for (const ReviewColumn& column : reviewColumns(finishedReviewOf(studio)))
            QVERIFY(!column.title.contains(u'★'));
        QVERIFY(!readManifest(writeManifest(studio.window.pack().pack().manifest())).stars.isOn);
    }
};

SW_SUITE(WhyTest);
#include "why_test.moc"
