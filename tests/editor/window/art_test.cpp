#include <QDialog>
#include <QDoubleSpinBox>
#include <QPainter>
#include <QProcess>
#include <QStandardPaths>

#include "../sample_model.h"
#include "exchange/mapping/game_palette.h"
#include "play/scene.h"
#include "studio.h"
#include "support/files/file_error.h"
#include "support/files/theme_file.h"
#include "support/notation.h"
#include "support/paint/thumbnail.h"
#include "support/suite.h"
#include "window/preview/frame_export.h"
#include "window/preview/phone_screen.h"
#include "window/preview/preview.h"

using namespace sw;
using namespace sw::test;

namespace {

/// One triangle that faces the player, so many times over, with its corners in a file of their own.
QString writeTriangles(const Scratch& scratch, int count) {
    const std::array<float, 9> corners{-5, 0, 0, 5, 0, 0, 0, 10, 0};
    scratch.write("art/corners.bin",
                  QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof(corners)).repeated(count));
    return scratch.write(
        "art/piece.gltf",
        QString(
            R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],)"
            R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],)"
            R"("accessors": [{"bufferView": 0, "componentType": 5126, "count": %1, "type": "VEC3"}],)"
            R"("bufferViews": [{"buffer": 0, "byteLength": %2}], "buffers": [{"uri": "corners.bin", "byteLength": %2}]})")
            .arg(3 * count)
            .arg(36 * count)
            .toUtf8());
}

QString streamsOf(const QString& video) {
    QProcess probe;
    probe.start("ffprobe", {"-v", "error", "-count_frames", "-show_entries",
                            "stream=codec_type,width,height,nb_read_frames", "-of", "csv=p=0", video});
    probe.waitForFinished();
    return probe.readAllStandardOutput();
}

QImage frameOf(const QString& video, double seconds) {
    QProcess decoder;
    decoder.start("ffmpeg", {"-v", "error", "-ss", QString::number(seconds), "-i", video, "-frames:v", "1",
                             "-f", "image2pipe", "-c:v", "png", "-"});
    decoder.waitForFinished();
    return QImage::fromData(decoder.readAllStandardOutput());
}

}  // namespace

class ArtTest : public QObject {
    Q_OBJECT

private slots:

    void recordsEachFormatInExactSteps() {
        const Scratch scratch;
        const Level level = sortLevel(2, "A/A", {.win = sort::WinRule::Full});
        const QString path = scratch.write("level.json", level);
        const double seconds = 1.2 + clipOf(Board(level), sort::Move{0, 1}).duration();
        for (const auto& [name, rate] : {std::pair("-a: b.mp4", 30), {"a.webm", 30}, {"a.gif", 25}}) {
            const Outcome outcome =
                runProgram("stackwright", {path, "--record", scratch.path(name), "--size", "64x96"});
            QVERIFY2(outcome.exit == 0, qPrintable(outcome.errors));
            const QString streams = streamsOf(scratch.path(name));
            QVERIFY2(streams.startsWith(QString("video,64,96,%1").arg(std::ceil(seconds * rate))),
                     qPrintable(streams));
            QCOMPARE(streams.contains("audio"), rate == 30);
        }
        QCOMPARE(runProgram("stackwright", {path, "--record", scratch.path("a.avi")}).exit, 2);
        QCOMPARE(runProgram("stackwright", {scratch.write("stuck.json", sortLevel(2, "AB/BA")), "--record",
                                            scratch.path("b.mp4")})
                     .exit,
                 1);
    }

    void ffmpegNeedNotBeOnThePath() {
        const Scratch scratch;
        QVERIFY(QFile::copy(QCoreApplication::applicationDirPath() + "/stackwright", scratch.path("studio")));
        QVERIFY(QFile::link(QStandardPaths::findExecutable("ffmpeg"), scratch.path("ffmpeg")));
        const Outcome outcome = runProgram(scratch.path("studio"),
                                           {scratch.write("a.json", sortLevel(2, "AB/BA/-")), "--record",
                                            scratch.path("a.gif"), "--size", "32x48"},
                                           {"PATH=" + scratch.path("nowhere")});
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.errors));
    }

    void anAdHasAHandAndAnEndCard() {
        const Scratch scratch;
        const Level level = sortLevel(2, "A/A", {.win = sort::WinRule::Full});
        QVERIFY(plainImage(0x20c040).save(scratch.path("card.png")));
        const QString video = scratch.path("ad.mp4");
        const Outcome outcome =
            runProgram("stackwright", {scratch.write("level.json", level), "--record", video, "--size",
                                       "160x160", "--hand", "--end-card", scratch.path("card.png")});
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.errors));
        const double seconds = 1.2 + 0.75 + 2 + clipOf(Board(level), sort::Move{0, 1}).duration();
        QVERIFY(streamsOf(video).startsWith(QString("video,160,160,%1").arg(std::ceil(seconds * 30))));
        const auto whiteAt = [&](double time) {
            const QImage frame = frameOf(video, time).convertToFormat(QImage::Format_Grayscale8);
            return std::ranges::count_if(std::span(frame.constBits(), frame.sizeInBytes()),
                                         [](uchar gray) { return gray > 235; });
        };
        QVERIFY(whiteAt(0.75) > whiteAt(0) + 100);
        const QColor last = frameOf(video, seconds - 0.5).pixelColor(80, 80);
        QVERIFY(last.green() > 160 && last.red() < 70);
    }

    void theRecordDialogTakesWhatIsTypedAfterTab() {
        Studio studio(sortLevel(3, "ABC/BCA/CAB/-/-"));
        studio.settle();
        std::array<double, 2> range{};
        onNextDialog([&](QWidget& dialog) {
            dialog.activateWindow();
            QVERIFY(QTest::qWaitFor([&] { return dialog.focusWidget()->hasFocus(); }));
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
            for (const char digit : {'2', '3'}) {
                QTest::keyClick(dialog.focusWidget(), digit);
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
            }
            range = {partOf<QDoubleSpinBox>(dialog, "From move").value(),
                     partOf<QDoubleSpinBox>(dialog, "To move").value()};
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape);
        });
        studio.command("Record the Replay…");
        QCOMPARE(range[0], 2);
        QCOMPARE(range[1], 3);
    }

    void aTypicalLossIsOfferedAsTheLineToRecord() {
        sort::Level level = sortLevel(3, "ABC/BCA/CAB/-/-");
        level.info.moveLimit = 2;
        Studio studio(level);
        studio.settle();
        double moves = 0;
        onNextDialog([&](QWidget& dialog) {
            QTest::keyClick(&partOf<QWidget>(dialog, "Line"), Qt::Key_Down);
            if (QTest::qWaitFor([&] { return partOf<QWidget>(dialog, "Record…").isEnabled(); }, 30'000))
                moves = partOf<QDoubleSpinBox>(dialog, "To move").value();
            dialog.close();
        });
        studio.command("Record the Replay…");
        QCOMPARE(moves, 2);
        const auto exitFor = [&](const Level& recorded) {
            return runProgram("stackwright", {studio.scratch.write("a.json", recorded), "--record",
                                              studio.scratch.path("a.gif"), "--size", "32x48", "--loss"})
                .exit;
        };
        QCOMPARE(exitFor(level), 0);
        QCOMPARE(exitFor(sortLevel(2, "A/A", {.win = sort::WinRule::Full})), 1);
    }

    void aCancelledRecordingLeavesTheOldFile() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        studio.settle();
        LevelContext& context = studio.window.context();
        record(context.playhead(), {context.colors(), {{64, 96}, 1}}, {.to = 1},
               studio.scratch.write("a.mp4", "old"), [](int done, int /*frames*/) { return done < 3; });
        QCOMPARE(studio.scratch.read("a.mp4"), "old");
    }

    void theArtistsModelAndBackgroundShowAndAreCopiedWithTheTheme() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        PhoneScreen& screen = *studio.window.preview().phone();
        studio.settle();
        const QImage before = screen.grabNow();
        LevelContext& context = studio.window.context();
        context.editTheme(
            "Model", [&](Theme& theme) { theme.pieceModel = loadModel(writeTriangles(studio.scratch, 1)); });
        QVERIFY(screen.grabNow() != before);
        QImage sky(8, 8, QImage::Format_RGB32);
        sky.fill(0x4080c0);
        QVERIFY(sky.save(studio.scratch.path("art/sky.png")));
        context.editTheme(
            "Sky", [&](Theme& theme) { theme.background = loadImage(studio.scratch.path("art/sky.png")); });
        QCOMPARE(screen.grabNow().pixelColor(1, 1), QColor(0x4080c0));

        const QString path = studio.scratch.path("pack/theme.json");
        saveTheme(path, context.theme(), studio.scratch.path("pack"));
        QVERIFY(QDir(studio.scratch.path("art")).removeRecursively());
        QVERIFY(loadTheme(path).faults().empty());
        QCOMPARE(loadTheme(path).pieceModel.contents->model.indices.size(), 3);
    }

    void aBrokenOrOversizedModelIsRefused() {
        const Scratch scratch;
        QVERIFY_THROWS_EXCEPTION(FileError, loadModel(writeTriangles(scratch, 20'001)));
        const QString path = writeTriangles(scratch, 1);
        scratch.write("art/corners.bin", "cut");
        QVERIFY_THROWS_EXCEPTION(FileError, loadModel(path));
        QVERIFY_THROWS_EXCEPTION(FileError, loadModel(scratch.write("a.glb", "glTF and no more")));
    }

    void theWaterPresetShowsItsSkinAndOneKeyMakesThePreviewLarge() {
        Studio studio{sortLevel(2, "AB/BA/-"), sortLevel(2, "AB/BA/-/-")};
        studio.choose("Preset", "Bird");
        QCOMPARE(studio.window.context().theme().feel.skin, Skin::Birds);
        studio.choose("Preset", "Water");
        QCOMPARE(studio.window.context().theme().feel.skin, Skin::Water);
        const Preview& preview = studio.window.preview();
        const int small = preview.width();
        studio.press(Qt::Key_F5);
        QTRY_VERIFY(preview.width() > 2 * small);
        studio.press(Qt::Key_F5);
        QTRY_VERIFY(preview.width() < 2 * small && preview.isVisible() && studio.canvas().isVisible());
    }

    void aFlatPictureShowsLiquidAndTheBackground() {
        const auto pixelsOf = [](const Theme& theme, const std::function<bool(QRgb)>& counts) {
            QImage image(200, 200, QImage::Format_RGB32);
            image.fill(Qt::black);
            QPainter painter(&image);
            drawInScene(painter, image.rect(), sortLevel(2, "AA/-"), theme);
            return std::ranges::count_if(std::span(reinterpret_cast<const QRgb*>(image.constBits()),
                                                   image.sizeInBytes() / sizeof(QRgb)),
                                         counts);
        };
        const auto isGreen = [](QRgb pixel) { return qGreen(pixel) > 150 && qRed(pixel) < 100; };
        Theme theme = defaultTheme();
        theme.colors = {{infoOf(Level(sortLevel(2, "AA/-"))).palette.name(0), Rgb::of(0x00ff00)}};
        const auto asBalls = pixelsOf(theme, isGreen);
        theme.feel.skin = Skin::Water;
        QVERIFY(asBalls > 0 && pixelsOf(theme, isGreen) > asBalls * 6 / 5);
        theme.background.contents =
            std::make_shared<Asset::Contents>(Asset::Contents{{}, {0xff123456}, 1, 1});
        QVERIFY(pixelsOf(theme, [](QRgb pixel) { return pixel == 0xff123456; }) > 20'000);
    }

    void aGamesPaletteGetsTheThemesColorsAndKeepsTheRest() {
        const Scratch scratch;
        const QString path = scratch.write(
            "colors.json",
            "{\"all\": [{\"id\": 7, \"tint\": \"#000000\"},  {\"id\": 9, \"tint\": \"#111111\"}]}");
        Profile profile;
        profile.colors = {{"7", "red"}, {"9", "mauve"}};
        ExportPlan plan{QDir(scratch.path())};
        profile.palette = findPalette(plan.folder, path, profile);
        Profile::Names agreed;
        planPaletteExport(plan, profile, defaultTheme(), agreed);
        plan.carryOut();
        QCOMPARE(scratch.read("colors.json"),
                 "{\"all\": [{\"id\": 7, \"tint\": \"#dc2b4c\"},  {\"id\": 9, \"tint\": \"#111111\"}]}");
        QCOMPARE(plan.notes.size(), 1);

        // A color that the game has changed since stays, until the theme's changes too.
        scratch.write("colors.json", scratch.read("colors.json").replace("#dc2b4c", "#ff0000"));
        ExportPlan again{QDir(scratch.path())};
        planPaletteExport(again, profile, defaultTheme(), agreed);
        QVERIFY(again.changes.empty());
    }
};

SW_SUITE(ArtTest);
#include "art_test.moc"
