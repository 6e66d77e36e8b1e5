#include "preview/preview.h"

#include <QDockWidget>
#include <QSlider>

#include "paint/look.h"
#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// The pixels that have exactly a pigment's color, as the top of a level tile does.
QPolygon pixelsOf(const QImage& image, const char* pigment) {
    const QRgb color = look::colorOf(defaultTheme().find(pigment)->color).rgb();
    QPolygon pixels;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            if (std::abs(qRed(pixel) - qRed(color)) + std::abs(qGreen(pixel) - qGreen(color)) +
                    std::abs(qBlue(pixel) - qBlue(color)) <=
                2)
                pixels << QPoint(x, y);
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

}  // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    void aCascadeArcsAndClears() {
        Studio studio(cascadeLevel());
        auto& preview = studio.part<Preview>("3D preview");
        studio.settle();
        const QImage before = preview.grabScene();
        QVERIFY(pixelsOf(before, "red").size() > 200 && pixelsOf(before, "green").size() > 400);
        QVERIFY(pixelsOf(before, "red").boundingRect().right() < before.width() / 2);
        QVERIFY(pixelsOf(before, "blue").size() < 50);

        Playhead& playhead = studio.window.bench().playhead();
        studio.press(Qt::Key_Space);
        QVERIFY(playhead.isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(!playhead.isPlaying(), 20'000);
        const QImage after = preview.grabScene();
        QCOMPARE(pixelsOf(after, "red").size(), 0);
        QVERIFY(pixelsOf(after, "blue").size() > 200 &&
                pixelsOf(after, "blue")
                    .boundingRect()
                    .contains(after.width() / 2, pixelsOf(after, "blue").front().y()));
        QVERIFY(pixelsOf(after, "green").boundingRect().left() > after.width() / 2);

        // Scrubbed back to where green is in flight, some of it is higher than any of it ever rests.
        const motion::Timings timings;
        playhead.seek(
            1, (timings.placing + timings.betweenSteps + timings.flight / 2) / playhead.clip()->duration());
        const QImage during = preview.grabScene();
        const int restingTop = pixelsOf(after, "green").boundingRect().top();
        int airborne = 0;
        for (int y = 0; y < restingTop - 10; ++y) {
            for (int x = 0; x < during.width(); ++x)
                airborne += qGreen(during.pixel(x, y)) > 2 * qRed(during.pixel(x, y)) + 20;
        }
        QVERIFY2(airborne > 50, qPrintable(QString::number(airborne)));
        studio.press(Qt::Key_Home);
        QCOMPARE(preview.grabScene(), before);
    }

    void aFloatingPreviewStillDraws() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        studio.settle();
        auto& dock = studio.part<QDockWidget>("3D preview");
        dock.setFloating(true);
        QVERIFY(QTest::qWaitForWindowExposed(&dock));
        QTRY_VERIFY(pixelsOf(studio.part<Preview>("3D preview").grabScene(), "red").size() > 100);
    }

    void theScreenshotShowsTheWholeWindowOnASmallScreen() {
        const Scratch scratch;
        const Outcome outcome = runProgram("stackwright", {"--screenshot", scratch.path("shot.png")});
        QCOMPARE(outcome.exit, 0);
        const QImage shot(scratch.path("shot.png"));
        QVERIFY(shot.width() <= 1366 && shot.height() <= 768);
        QVERIFY(pixelsOf(shot.copy(1030, 420, 330, 300), "red").size() > 100);
        QCOMPARE(
            runProgram("stackwright", {scratch.path("none.json"), "--screenshot", scratch.path("shot.png")})
                .exit,
            2);
    }
};

SW_SUITE(PreviewTest);
#include "preview_test.moc"
