#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>

#include "studio.h"
#include "support/notation.h"
#include "support/paint/look.h"
#include "support/suite.h"
#include "theme/theme_format.h"
#include "window/preview/phone_screen.h"
#include "window/preview/preview.h"
#include "window/theme/theme_dialogs.h"
#include "window/theme/theme_menu.h"
#include "window/theme/theme_page.h"

using namespace sw;
using namespace sw::test;

namespace {
bool shows(const QImage& image, Rgb color) {
    int pixels = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) pixels += image.pixel(x, y) == look::colorOf(color).rgb();
    }
    return pixels > 5;
}

struct Artist : Studio {
    Artist()
        : Studio({hexRow("BBBBBBB/-/CC/A", "BBBCC", 10), sortLevel(2, "AB/BA/-")}),
          page(part<ThemePage>("Theme page")) {
        settle();
        press(QKeySequence("Ctrl+3"));
    }

    const Theme& theme() { return window.context().theme(); }
    QImage scene(const char* name = "Theme in 3D") { return part<QQuickWidget>(name).grabFramebuffer(); }

    ThemePage& page;
};
}  // namespace

class ArtistTest : public QObject {
    Q_OBJECT
private slots:
    void everyViewFollowsAColorAtOnceAndNoLevelChanges() {
        Artist studio;
        const QByteArray level = studio.scratch.read("1.json");
        QTRY_VERIFY(studio.page.themeShow().playhead().isPlaying());
        studio.enter("Hex", "#2244aa");
        for (const QImage& view :
             {studio.scene(), studio.part<QWidget>("Theme on the canvas").grab().toImage(),
              studio.part<QWidget>("Level strip").grab().toImage(), studio.canvas().grab().toImage()})
            QVERIFY(shows(view, Rgb::of(0x2244aa)));
        QVERIFY(studio.page.themeShow().playhead().isPlaying());

        const auto& chroma = studio.part<QSlider>("Chroma");
        studio.drag(chroma, {60, 26}, QPointF(chroma.width() - 4, 26));
        QVERIFY(studio.part<QLabel>("gamut remark").text().startsWith("Outside sRGB"));
        studio.press(QKeySequence::Undo);
        studio.press(QKeySequence::Save);
        QCOMPARE(loadThemeOf(listPack(studio.scratch.path())).theme->colors[0].color, Rgb::of(0x2244aa));
        QCOMPARE(studio.scratch.read("1.json"), level);
    }

    void theShaderAndTheCanvasSimulateAsTheCoreDoes() {
        Studio studio(hexRow("A/B/C/D/E/F/G/H/-", "A", 10));
        studio.settle();
        PhoneScreen& screen = *studio.window.preview().phone();
        const QImage normal = screen.grabNow();
        for (const Vision vision : kVisions) {
            studio.window.context().setVision(vision);
            const QImage seen = screen.grabNow();
            int worst = 0;
            // Below the HUD, whose text is smoothed in another way inside a layer.
            for (int y = normal.height() / 4; y < normal.height(); ++y) {
                for (int x = 0; x < normal.width(); ++x) {
                    const Rgb expected = toRgb(simulate(Rgb::of(normal.pixel(x, y)), vision));
                    const Rgb drawn = Rgb::of(seen.pixel(x, y));
                    worst = std::max({worst, std::abs(expected.red - drawn.red),
                                      std::abs(expected.green - drawn.green),
                                      std::abs(expected.blue - drawn.blue)});
                }
            }
            QVERIFY2(worst <= 2, qPrintable(QString::number(worst)));
            QVERIFY(shows(studio.canvas().grab().toImage(),
                          toRgb(simulate(defaultTheme().colors[1].color, vision))));
        }
    }

    void aWeakPairNamesItsLevelsAndFixClearsIt() {
        Artist studio;
        studio.enter("Hex", QString::fromStdString(hexOf(defaultTheme().colors[2].color)));
        const auto& findings = studio.part<QListWidget>("Findings");
        QTRY_VERIFY(findings.item(0)->text().startsWith("blue and green") &&
                    findings.item(0)->text().endsWith("in level 1"));
        onNextDialog([](QWidget& dialog) {
            QVERIFY(
                QTest::qWaitFor([&] { return partOf<QPushButton>(dialog, "Apply").isEnabled(); }, 30'000));
            dynamic_cast<QDialog&>(dialog).accept();
        });
        studio.command("Fix Weak Pairs…");
        QVERIFY(studio.part<QLabel>("audit summary").text().startsWith("0 errors"));
    }

    void aDraggedSwatchChangesAnImportsMatch() {
        Artist studio;
        onNextDialog([](QWidget& dialog) {
            auto& matches = partOf<DrawnWidget>(dialog, "Matches");
            const std::vector<Hotspot> spots = matches.hotspots();
            QTest::mousePress(&matches, Qt::LeftButton, {}, spots[1].box.center().toPoint());
            QTest::mouseRelease(&matches, Qt::LeftButton, {}, spots[4].box.center().toPoint());
            dynamic_cast<QDialog&>(dialog).accept();
        });
        takeFile(studio.page, studio.page.context(),
                 studio.scratch.write("a.hex", QByteArray("3070f0\ne03040\n")));
        QCOMPARE(studio.theme().find("blue")->color, Rgb::of(0x3070f0));
        QCOMPARE(studio.theme().find("green")->color, Rgb::of(0xe03040));
        QCOMPARE(studio.theme().find("red")->color, defaultTheme().find("red")->color);
    }

    void aThemeBringsItsImagesAndBothReloadFromOutside() {
        Artist studio;
        useTheme(studio.page, studio.page.context(), ":/themes/lagoon.json");
        studio.page.themeShow().setRival(std::make_shared<const Theme>(defaultTheme()));
        QTRY_VERIFY(shows(studio.scene("Rival in 3D"), defaultTheme().colors[0].color));
        QVERIFY(!shows(studio.scene(), defaultTheme().colors[0].color));
        studio.press(QKeySequence::Save);
        Theme saved = loadTheme(studio.scratch.path("themes/lagoon.json"));
        QVERIFY(saved.faults().empty() && saved.atlas.file == "lagoon-atlas.png");

        saved.name = "From outside";
        studio.scratch.write("themes/lagoon.json", QByteArray::fromStdString(writeTheme(saved)));
        QTRY_COMPARE(studio.theme().name, "From outside");
        imageOf(*saved.atlas.contents)
            .copy(0, 0, saved.atlas.contents->width, saved.atlas.contents->height - 1)
            .save(studio.scratch.path("themes/lagoon-atlas.png"));
        QTRY_VERIFY(!studio.theme().faults().empty());
        QVERIFY(!studio.window.pack().pack().isModified());

        writeContactSheet(studio.scratch.path("sheet.png"), studio.window.pack(), {0, 1},
                          {saved, defaultTheme()});
        const QImage sheet(studio.scratch.path("sheet.png"));
        QVERIFY(shows(sheet, saved.colors[1].color) && shows(sheet, defaultTheme().colors[1].color));
    }
};

SW_SUITE(ArtistTest);

#include "artist_test.moc"
