#include "window/preview/preview.h"

#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QQuickItem>
#include <QRegularExpression>
#include <QSettings>
#include <QSlider>

#include "studio.h"
#include "support/allocation_count.h"
#include "support/files/file_error.h"
#include "support/notation.h"
#include "support/paint/look.h"
#include "support/suite.h"
#include "window/app/preferences.h"
#include "window/preview/frame_export.h"
#include "window/preview/phone_screen.h"

using namespace sw;
using namespace sw::test;

namespace {

/// The pixels that have exactly the theme's color of that name, as the top of a level tile does.
QPolygon pixelsOf(const QImage& image, const char* name) {
    const QRgb color = look::colorOf(defaultTheme().find(name)->color).rgb();
    QPolygon pixels;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) == color) pixels << QPoint(x, y);
        }
    }
    return pixels;
}

/// Green goes east, then red goes west and clears, which leaves blue in the middle.
hex::Level cascadeLevel() {
    hex::Level level = hexRow("BBBBBBB/-/CC", "ABBBCC", 10);
    level.info.solution = Line{hex::Move{0, {1, 0}}};
    return level;
}

void choose(Studio& studio, const QString& option) {
    emit studio.window.preview().menu()->aboutToShow();
    studio.part<QAction>(option).trigger();
}

QString scoreOn(const PhoneScreen& screen) {
    return screen.rootObject()->findChild<QObject*>("score")->property("text").toString();
}

}  // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    void aCascadeArcsAndClears() {
        Studio studio(cascadeLevel());
        PhoneScreen& screen = *studio.window.preview().phone();
        studio.settle();
        const QImage before = screen.grabNow();
        QVERIFY(pixelsOf(before, "red").size() > 200 && pixelsOf(before, "green").size() > 400);
        QVERIFY(pixelsOf(before, "red").boundingRect().left() < before.width() / 3);
        QVERIFY(pixelsOf(before, "blue").size() < 50);
        QCOMPARE(scoreOn(screen), "0 / 10");

        Playhead& playhead = studio.window.context().playhead();
        int cues = 0;
        connect(&playhead, &Playhead::cued, &screen, [&] { ++cues; });
        studio.press(Qt::Key_Space);
        QVERIFY(playhead.isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(!playhead.isPlaying(), 20'000);
        const QImage after = screen.grabNow();
        QCOMPARE(pixelsOf(after, "red").size(), 0);
        QVERIFY(pixelsOf(after, "blue").size() > 200);
        QVERIFY(pixelsOf(after, "green").boundingRect().left() > after.width() / 2);
        QCOMPARE(scoreOn(screen), "10 / 10");
        QCOMPARE(cues, 5);
        QCOMPARE(playhead.ticks().size(), 5);

        // Scrubbed back to where green is in flight, some of it is higher than any of it ever rests.
        const Timings timings;
        playhead.seekSeconds(timings.placing + timings.betweenSteps + timings.flight / 2);
        const QImage during = screen.grabNow();
        const int restingTop = pixelsOf(after, "green").boundingRect().top();
        int airborne = 0;
        for (int y = 0; y < restingTop - 10; ++y) {
            for (int x = 0; x < during.width(); ++x)
                airborne += qGreen(during.pixel(x, y)) > 2 * qRed(during.pixel(x, y)) + 20;
        }
        QVERIFY2(airborne > 50, qPrintable(QString::number(airborne)));
        studio.press(Qt::Key_Home);
        QCOMPARE(screen.grabNow(), before);
    }

    void stepsByTransferLoopsAndShowsABotsRun() {
        Studio studio(cascadeLevel());
        Playhead& playhead = studio.window.context().playhead();
        for (int press = 0; press < 3; ++press) studio.press(Qt::SHIFT | Qt::Key_Right);
        studio.press(Qt::SHIFT | Qt::Key_Left);
        QCOMPARE(playhead.clipTime(), playhead.clip()->stops()[1]);

        for (int press = 0; press < 2; ++press)
            QTest::keyClick(&studio.part<QComboBox>("Speed"), Qt::Key_Down);
        int restarts = 0;
        connect(&playhead, &Playhead::stepped, &studio.window, [&] { restarts += playhead.step() == 0; });
        studio.press(Qt::Key_L);
        studio.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(restarts >= 2, 20'000);

        studio.window.openPack().load(studio.scratch.write("stuck.json", sortLevel(3, "BA/CA/BCB")));
        QTest::keyClick(&studio.part<QComboBox>("Line"), Qt::Key_Down);
        QCOMPARE(studio.part<QComboBox>("Line").currentText(), "Bot: random");
        QTRY_VERIFY(playhead.length() > 0);
    }

    void bothSkinsShowUnlitColorsExactly() {
        Studio studio(sortLevel(2, "AB/CD/EF/GH/-"));
        PhoneScreen& screen = *studio.window.preview().phone();
        studio.settle();
        const QImage lit = screen.grabNow();
        choose(studio, "Light the Pieces");
        choose(studio, "Birds on branches");
        const QImage birds = screen.grabNow();
        QVERIFY(birds != lit);
        for (const ThemeColor& color : studio.window.context().colors())
            QVERIFY2(pixelsOf(birds, color.name.c_str()).size() > 100, color.name.c_str());
    }

    void aSliderChangesTheMotion() {
        Studio studio(cascadeLevel());
        const double before = studio.window.context().playhead().seconds();
        choose(studio, "Timings…");
        QTest::keyClick(&studio.part<QSlider>("A tile's flight"), Qt::Key_PageUp);
        QVERIFY(std::abs(studio.window.context().playhead().seconds() - before - 2 * 0.01) < 1e-3);
    }

    void aProfileSetsShapePaceAndPool() {
        hex::Level level = crowdedLevel();
        level.cells[0].stack.push_back(4);
        Studio studio(level);
        PhoneScreen& screen = *studio.window.preview().phone();
        const auto& warning = studio.part<QLabel>("pool warning");
        QVERIFY(warning.isVisible() && warning.text().contains("pool of 256"));
        screen.grabNow();
        QCOMPARE(screen.sceneBuilder().instancesOf(motion::Pieces).size(), 257);
        for (int press = 0; press < 3; ++press)
            QTest::keyClick(&studio.part<QComboBox>("Device"), Qt::Key_Down);
        QVERIFY(!warning.isVisible());
        QVERIFY(std::abs(screen.width() - screen.height() * 412 / 915) <= 1);
        QCOMPARE(screen.paceNow(), 120);
        QTRY_COMPARE_WITH_TIMEOUT(screen.paceNow(), 30, 20'000);
    }

    void aHiddenPreviewDrawsNothingAndAFloatingOneStillDraws() {
        Studio studio(cascadeLevel());
        PhoneScreen& screen = *studio.window.preview().phone();
        choose(studio, "Frame Times");
        QTRY_VERIFY(screen.framesDrawn() > 5);
        auto& dock = studio.part<QDockWidget>("3D preview");
        dock.hide();
        const qint64 drawn = screen.framesDrawn();
        studio.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(!studio.window.context().playhead().isPlaying(), 20'000);
        QCOMPARE(screen.framesDrawn(), drawn);
        choose(studio, "Frame Times");
        dock.setFloating(true);
        dock.show();
        QVERIFY(QTest::qWaitForWindowExposed(&dock));
        QTRY_VERIFY(pixelsOf(screen.grabNow(), "blue").size() > 100);
    }

    void aFrameAllocatesNothingInSteadyState() {
        Playhead playhead;
        playhead.setLevel(std::make_shared<const Level>(crowdedLevel()));
        playhead.setLine({hex::Move{0, {0, 0}}});
        SceneView view;
        view.aimAt(playhead);
        std::int64_t allocations = 0;
        for (const bool isWarm : {false, true}) {
            // Up to the clear, which changes the HUD's text.
            for (int frame = 0; frame < 100; ++frame) {
                const std::int64_t before = allocationsSoFar();
                playhead.seekSeconds(0.01 + frame / 60.0);
                view.present(playhead);
                allocations += isWarm ? allocationsSoFar() - before : 0;
            }
        }
        QVERIFY(view.sceneBuilder().tiles().inFlight() > 5);
        QCOMPARE(allocations, 0);
    }

    void exportsAStillInTheDevicesPixels() {
        Studio studio(cascadeLevel());
        LevelContext& context = studio.window.context();
        exportStill(context, {context.colors(), {{200, 300}, 1.5, 30}}, studio.scratch.path("still.png"));
        const QImage still(studio.scratch.path("still.png"));
        QCOMPARE(still.size(), QSize(300, 450));
        QVERIFY(pixelsOf(still, "red").size() > 100);
    }

    void preferencesComeBackAndBadOnesAreDefaults() {
        const Scratch scratch;
        QSettings settings(scratch.path("preferences.ini"), QSettings::IniFormat);

        writePreferences(settings, {.profile = 5, .custom = {.density = 1.25}, .hasSound = false});

        QCOMPARE(readPreferences(settings).device().density, 1.25);
        settings.setValue("preview/profile", 99);
        QCOMPARE(readPreferences(settings).profile, 0);
        QVERIFY(!readPreferences(settings).hasSound);
    }

    void theScreenshotShowsTheWholeWindowAndTheSceneTakesFewDraws() {
        const Scratch scratch;
        hex::Level level = cascadeLevel();
        level.cells.push_back({{3, 0}, stackOf("A"), hex::Blocker::Ice, 1});
        const Outcome outcome = runProgram(
            "stackwright", {scratch.write("a.json", level), "--screenshot", scratch.path("shot.png")},
            {"QSG_RENDERER_DEBUG=render", "XDG_DATA_HOME=" + scratch.path()});
        QCOMPARE(outcome.exit, 0);
        // Tiles, cells, the board, the ice's floor and its crystals, and cards.
        const QString log = scratch.read("Stackwright/logs/stackwright.log");
        const QRegularExpressionMatch draws =
            QRegularExpression("(\\d+) indexed draw calls.*\n.* (\\d+) instanced indexed")
                .match(log, log.lastIndexOf("Render pass 0"));
        QCOMPARE(draws.captured(1).toInt() + draws.captured(2).toInt(), 6);
        const QImage shot(scratch.path("shot.png"));
        QVERIFY(shot.width() <= 1366 && shot.height() <= 768);
        QVERIFY(pixelsOf(shot.copy(1030, 420, 330, 300), "red").size() > 100);
        QCOMPARE(
            runProgram("stackwright", {scratch.path("none.json"), "--screenshot", scratch.path("shot.png")})
                .exit,
            2);
    }

    /// Vulkan stands in for Direct3D and Metal: with all three, Qt makes the scene anew as the docks are laid
    /// out.
    void otherGraphicsDrawTheSceneOrGiveWayToOpenGl() {
        const Scratch scratch;
        for (const QString graphics : {"vulkan", "d3d11"}) {
            const Outcome outcome = runProgram(
                "stackwright",
                {scratch.write("a.json", cascadeLevel()), "--screenshot", scratch.path("shot.png")},
                {"QSG_RHI_BACKEND=" + graphics});
            QCOMPARE(outcome.exit, 0);
            QCOMPARE(outcome.errors.contains("failed their trial"), graphics == "d3d11");
            const QImage shot(scratch.path("shot.png"));
            const QRect corner(shot.width() * 3 / 4, shot.height() / 2, shot.width() / 4, shot.height() / 2);
            QVERIFY(pixelsOf(shot.copy(corner), "red").size() > 100);
        }
    }

    void withoutWorking3DTheRestRuns() {
        const Scratch scratch;
        for (const QString settings :
             {"QT_QPA_PLATFORM=offscreen", "QT_QUICK_BACKEND=software", "QT_XCB_GL_INTEGRATION=none",
              "QSG_RHI_BACKEND=d3d11 QT_XCB_GL_INTEGRATION=none"}) {
            const Outcome outcome =
                runProgram("stackwright", {"--screenshot", scratch.path("shot.png")}, settings.split(' '));
            QCOMPARE(outcome.exit, 0);
            QVERIFY2(outcome.errors.contains("No 3D preview"), qPrintable(outcome.errors));
            QVERIFY(!pixelsOf(QImage(scratch.path("shot.png")), "red").empty());
        }
    }
};

SW_SUITE(PreviewTest);
#include "preview_test.moc"
