#include <set>

#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QTabWidget>

#include "answers.h"
#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"
#include "window/context/level_analysis.h"
#include "window/preview/phone_screen.h"
#include "window/preview/preview.h"

using namespace sw;
using namespace sw::test;

namespace {

/// The studio in play, worked through the phone's screen.
struct PlayingStudio : Studio {
    explicit PlayingStudio(const Level& level)
        : Studio(level), screen(*window.preview().phone()), playhead(window.context().playhead()) {
        press(Qt::Key_P);
        settle();
    }

    QPoint pixelOf(motion::Vec3 point) {
        screen.grabNow();
        return screen.mapTo(&window, pointOf(screen.camera().project(point)).toPoint());
    }

    void tap(int container) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          pixelOf(playhead.clip()->stage().placeOf(container, 0)));
        screen.grabNow();
    }

    void move(int from, int to) {
        tap(from);
        tap(to);
    }

    QString note() { return part<QLabel>("play note").text(); }
    QString score() { return part<QLabel>("play score").text(); }

    PhoneScreen& screen;
    Playhead& playhead;
};

constexpr sort::Rules kFull{.win = sort::WinRule::Full};

}  // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void aSwapTakesTwoTapsAndCanBeTakenBack() {
        PlayingStudio player(hexRow("AA/B/-/AA/-", "C", 4, {.clearAt = 4}));
        PackManifest manifest;
        manifest.economy.emplace().boosters = {Booster::Swap};
        player.window.context().followPack(manifest);
        player.command("Swap Two Stacks");
        player.tap(0);
        QCOMPARE(player.note(), "Tap the cell to swap it with.");
        answerNextDialog("Grant");
        player.tap(2);
        QTRY_COMPARE(player.note(), "Won.");
        player.press(QKeySequence::Undo);
        QCOMPARE(player.playhead.board()->place(0).pieces.size(), 2);
        QVERIFY(!player.playhead.isBoosted());
    }

    void anAimedBoosterIsLitCanBeCalledOffAndStaysOnTheTimeline() {
        PlayingStudio player(hexRow("AA/B/-/-", "C/C", 99));
        PackManifest manifest;
        manifest.economy.emplace().boosters = {Booster::Hammer};
        player.window.context().followPack(manifest);
        const auto clickCell = [&](int cell) {
            player.click(player.canvas(), *player.canvas().centerOf(hex::Coord{cell, 0}));
        };
        clickCell(3);
        const Answers answers({"Grant"});
        player.command("Use the Hammer");
        player.screen.grabNow();
        QCOMPARE(player.screen.hand().targets, 0b1011);
        QVERIFY(!player.part<QAction>("Hint").isEnabled());
        player.press(Qt::Key_Escape);
        player.screen.grabNow();
        QVERIFY(player.screen.hand().targets.none() && answers.texts().empty());

        player.command("Use the Hammer");
        clickCell(1);
        clickCell(1);
        QCOMPARE(answers.texts().size(), 1);
        player.press(Qt::Key_P);
        QVERIFY(player.window.context().isEditing());
        std::vector<Stack> stacks;
        for (int step = 0; step <= player.playhead.length(); ++step) {
            player.playhead.seek(step);
            stacks.push_back(player.playhead.board()->place(1).pieces);
        }
        QCOMPARE(stacks, (std::vector<Stack>{{1}, {1}, {}, {2}}));
    }

    void aHintWithNoWinLeftCostsNothing() {
        PlayingStudio player(sortLevel(2, "AB/BA/-"));
        player.window.openPack().load(":/sample-pack/levels/two-ways-down.json");
        PackManifest manifest;
        manifest.hint = HintKind::Solver;
        manifest.economy.emplace();
        player.window.context().followPack(manifest);
        player.press(Qt::Key_P);
        player.settle();
        player.move(3, 7);
        const Answers answers({});
        for (int press = 0; press < 4; ++press) player.press(Qt::Key_H);
        QTRY_COMPARE(player.note(), "No win is left from here, so you paid nothing. Undo a move.");
        QVERIFY(answers.texts().empty() && player.part<QAction>("Hint").iconText() == "Hint (1)");
        player.press(QKeySequence::Undo);
        player.press(Qt::Key_H);
        QTRY_VERIFY(player.note().contains("Hint: "));
        QCOMPARE(player.part<QAction>("Hint").iconText(), "Hint (ad)");
    }

    void aBombThatGoesOffIsNamed() {
        sort::Level level = sortLevel(2, "AB/BA/-/-", kFull);
        level.containers[0].values["bombs"] = {{0, 1}};
        PlayingStudio player(level);
        player.move(1, 2);
        QTRY_COMPARE(player.note(), "A bomb went off. It was lost at move 1.");
    }

    void tapsPlayASortLevelAndTheWinCanBeKept() {
        PlayingStudio player(sortLevel(2, "AB/BA/-", kFull));
        QTRY_COMPARE(player.note(), "A win is in reach, in 3 moves.");
        player.tap(0);
        QTRY_VERIFY(player.screen.hand().held == 0 && player.screen.hand().offset.y > 1);
        player.tap(1);
        QCOMPARE(player.screen.hand().held, -1);
        QCOMPARE(player.playhead.step(), 0);

        player.move(1, 2);
        player.press(QKeySequence::Undo);
        QCOMPARE(player.playhead.length(), 0);
        for (const auto& [from, to] : {std::pair(0, 2), {1, 0}, {2, 1}}) player.move(from, to);
        QCOMPARE(player.score(), "3 moves   ★★★ earned");
        player.press(Qt::Key_K);
        QVERIFY(player.window.context().isEditing());
        QCOMPARE(infoOf(*player.window.context().level()).solution,
                 (Line{sort::Move{0, 2}, sort::Move{1, 0}, sort::Move{2, 1}}));
        player.press(QKeySequence::Undo);
        QVERIFY(!infoOf(*player.window.context().level()).solution);
    }

    void anIllegalMoveShakesAndSounds() {
        const Board board(sortLevel(2, "AB/BA/-", kFull));
        const motion::Stage stage = clipOf(board).stage();
        const motion::Camera camera(stage, {}, {300, 600}, 0);
        int refusals = 0;
        const auto input = newTouchInput(board);
        for (const int container : {0, 1})
            refusals +=
                input->press({stage, camera, 1, camera.project(stage.placeOf(container, 0)), 5}).isRefused;
        const motion::Hand hand = input->follow({stage, camera, 1, {}, 5.03});
        QVERIFY(refusals == 1 && hand.shaken == 1 && hand.shake > 0.1F);
        QCOMPARE(input->follow({stage, camera, 1, {}, 6}), motion::Hand());
    }

    void theNoteTellsWhereTheGameWasLostAndHow() {
        PlayingStudio player(sortLevel(4, "BAA/CAA/BCBC"));
        QTRY_COMPARE(player.note(), "Only loops are left, and no win. There never was one.");

        player.window.openPack().load(":/sample-pack/levels/two-ways-down.json");
        player.press(Qt::Key_P);
        player.settle();
        player.move(3, 7);
        player.move(6, 7);
        QTRY_COMPARE(player.note(), "No win is left. It was lost at move 1.");
        player.press(Qt::Key_R);
        QTRY_COMPARE(player.note(), "A win is in reach, in 26 moves.");

        player.window.openPack().load(player.scratch.write("stuck.json", sortLevel(2, "AB/BA")));
        player.press(Qt::Key_P);
        QTRY_VERIFY(player.note().startsWith("No moves are left"));
    }

    void itemsTurnUpLocksOpenAndBirdsLeaveAndUndoBringsThemBack() {
        sort::Level level =
            sortLevel(2, "BA/A/B", {.win = sort::WinRule::Full, .completed = sort::CompletedRule::Leaves});
        level.containers[0].hidden = 1;
        level.containers[2].lock = 1;
        PlayingStudio player(level);
        const auto count = [&](int layer, motion::Paint paint) {
            player.screen.grabNow();
            return std::ranges::count(player.screen.sceneBuilder().instancesOf(layer),
                                      static_cast<int>(paint), &motion::Instance::paint);
        };
        const auto state = [&] {
            return std::array{count(motion::Pieces, motion::Paint::FaceDown),
                              count(motion::Props, motion::Paint::Steel),
                              count(motion::Holders, motion::Paint::Glass)};
        };
        const auto before = state();
        QCOMPARE(before, (decltype(before){1, 3, 3}));
        player.move(0, 1);
        QTRY_COMPARE(state(), (decltype(before){0, 0, 2}));
        player.press(QKeySequence::Undo);
        QCOMPARE(state(), before);
    }

    void theMoveLimitEndsPlay() {
        sort::Level level = sortLevel(2, "AB/BA/-", kFull);
        level.info.moveLimit = 1;
        PlayingStudio player(level);
        player.move(0, 2);
        player.move(1, 0);
        QCOMPARE(player.playhead.step(), 1);
        QVERIFY(player.note().startsWith("The move limit is reached"));
    }

    void theHintIsOfThePacksKind() {
        PlayingStudio player(sortLevel(3, "ABA/BAB/-/-", kFull));
        for (const auto& [kind, hint] : {std::pair("Classic", "Hint: 1 → 3"), {"Solver", "Hint: "}}) {
            onNextDialog([choice = kind](QWidget& dialog) {
                chooseIn(dialog, "Hint", choice);
                dynamic_cast<QDialog&>(dialog).accept();
            });
            player.command("Pack Settings…");

            player.press(Qt::Key_H);
            QTRY_VERIFY(player.note().contains(hint) && player.screen.hand().hintFrom >= 0);
        }
        const motion::Hand hand = player.screen.hand();
        const int optimum = *player.window.context().analysis().solver().figures().result.moves();
        player.move(hand.hintFrom, hand.hintTo);
        QTRY_COMPARE(player.note(), QString("A win is in reach, in %1 moves.").arg(optimum - 1));
    }

    void aStackIsDraggedFromTheTrayAndRidesAboveThePointer() {
        PlayingStudio player(hexRow("BBBBBBB/-/CC/-", "ABBBCC", 10));
        const motion::Stage stage = player.playhead.clip()->stage();
        QWindow* window = player.window.windowHandle();
        const QPoint lift(0, qRound(38 * player.screen.dp()));
        const auto dragTo = [&](int cell) {
            QTest::mousePress(window, Qt::LeftButton, {}, player.pixelOf(stage.placeOf(4, 0)));
            const QPoint pointer = player.pixelOf(stage.piles[cell].foot) + lift;
            QTest::mouseMove(window, pointer);
            QTest::qWait(200);
            player.screen.grabNow();
            const int ghost = player.screen.hand().ghost;
            QTest::mouseRelease(window, Qt::LeftButton, {}, pointer);
            return ghost;
        };
        QCOMPARE(dragTo(2), -1);
        QCOMPARE(player.playhead.step(), 0);
        QCOMPARE(dragTo(1), 1);
        QCOMPARE(player.playhead.line(), (Line{hex::Move{0, {1, 0}}}));
        QCOMPARE(player.note(), "Won.");
    }

    void aRayFindsThePointThatAPixelShows() {
        const motion::Stage stage = clipOf(Board(crowdedLevel())).stage();
        for (const motion::Orbit orbit : {motion::Orbit(), motion::Orbit{130, -25, 2}}) {
            const motion::Camera camera(stage, orbit, {540, 960}, 70);
            for (const motion::Stage::Pile& pile : stage.piles) {
                const motion::Vec3 hit = *camera.onPlane(camera.project(pile.foot), 0);
                QVERIFY(std::hypot(hit.x - pile.foot.x, hit.z - pile.foot.z) < 1e-3);
            }
        }
    }

    void soundWithoutAnAudioDeviceIsHarmless() {
        PlayingStudio player(sortLevel(2, "A/A", kFull));
        player.window.preview().setOptions({.hasSound = true});
        player.move(0, 1);
        QTRY_VERIFY_WITH_TIMEOUT(!player.playhead.isMoving(), 20'000);
        QCOMPARE(player.note(), "Won.");
    }

    void restartDealsAnewWhereEachAttemptHasItsOwnDeal() {
        for (const bool perAttempt : {true, false}) {
            hex::Level level = hexRow("A/B/C/-/-/-", "A", 500);
            level.queue.clear();
            level.spawn = {.perAttempt = perAttempt, .tiers = {{.colors = {0, 1, 2}}}};
            PlayingStudio player(level);
            const auto tray = [&] {
                std::vector<Stack> stacks(3);
                for (int slot = 0; slot < 3; ++slot)
                    stacks[slot] = hex::tilesOf(player.playhead.board()->as<hex::Board>()->tray()[slot]);
                return stacks;
            };
            const std::vector<Stack> own = tray();
            std::set deals{own};
            for (int attempt = 0; attempt < 3; ++attempt) {
                player.click(player.canvas(), *player.canvas().centerOf(hex::Coord{4, 0}));
                QCOMPARE(player.playhead.step(), 1);
                player.press(Qt::Key_R);
                deals.insert(tray());
            }
            QCOMPARE(deals.size(), perAttempt ? 4 : 1);
            player.press(Qt::Key_P);
            QCOMPARE(tray(), own);
        }
    }

    void aWinOnAnotherDealIsNotKept() {
        hex::Level level = hexRow("AAAAAAAAA/-", "A", 10);
        level.queue.clear();
        level.spawn = {.tiers = {{.colors = {0}}}};
        PlayingStudio player(level);
        const auto win = [&] { player.click(player.canvas(), *player.canvas().centerOf(hex::Coord{1, 0})); };
        win();
        QVERIFY(player.part<QAction>("Store the Win as the Solution").isEnabled());
        player.press(Qt::Key_R);
        win();
        QVERIFY(player.note().startsWith("Won, on a new deal"));
        QVERIFY(!player.part<QAction>("Store the Win as the Solution").isEnabled());
    }

    void afterPlayTheMoveListSaysWhoseMovesItShows() {
        PlayingStudio player(sortLevel(2, "AB/BA/-", kFull));
        player.move(0, 2);
        player.press(Qt::Key_P);
        const QTabWidget& tabs = *player.part<QDockWidget>("Solver").findChild<QTabWidget*>();
        QCOMPARE(tabs.tabText(1), "Yours");
        QTRY_VERIFY(player.part<QWidget>("Show its win").isVisible());
        QApplication::processEvents();
        player.click(player.part<QWidget>("Show its win"));
        QCOMPARE(tabs.tabText(1), "Solution");
        QCOMPARE(player.playhead.length(), 3);
    }

    void harderAndEasierStayWhenLevelsChangeOutOfView() {
        PlayingStudio player(sortLevel(2, "AB/BA/-"));
        player.window.openPack().load(kSamplePackPath);
        const auto open = [&](int level) {
            player.window.pack().choose(level);
            QTRY_VERIFY(!player.window.context().analysis().solver().isSearching());
        };
        open(1);
        for (const char* keys : {"P", "P", "Ctrl+2"}) player.press(QKeySequence(keys));
        for (const int level : {4, 5}) open(level);
        player.press(QKeySequence("Ctrl+1"));
        const QTabWidget& tabs = *player.part<QDockWidget>("Solver").findChild<QTabWidget*>();
        for (const char* title : {"Harder", "Easier"}) {
            player.clickTab(title);
            QCOMPARE(tabs.tabText(tabs.currentIndex()), title);
        }
    }
};

SW_SUITE(PlayTest);
#include "play_test.moc"
