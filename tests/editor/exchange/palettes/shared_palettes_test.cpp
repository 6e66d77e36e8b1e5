#include "exchange/palettes/palette_file.h"
#include "support/shared_files.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
QList<Rgb> colorsIn(const QString& name) {
    QList<Rgb> colors;
    for (const Swatch& swatch : loadPalette(sharedPath("palettes/" + name))) colors << swatch.color;
    return colors;
}
}  // namespace

class SharedPalettesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (!hasSharedFiles()) QSKIP("../shared is absent");
    }

    void realPalettesReadCorrectly() {
        QCOMPARE(colorsIn("nord.ase"), colorsIn("nord.gpl"));
        QCOMPARE(colorsIn("open-color.ase"), colorsIn("open-color.gpl"));
        QCOMPARE(colorsIn("db16.pal").first(16), colorsIn("db16-comments.gpl"));
        for (const auto& [name, count, index, hex] : {std::tuple("PaintNet.txt", 96, 3, "#ff6a00"),
                                                      {"lospec-pico-8.txt", 16, 1, "#1d2b53"},
                                                      {"Waterset.colors", 8, 0, "#c8102e"},
                                                      {"sampler.ase", 5, 3, "#f2f2f2"},
                                                      {"solarized.ase", 26, 0, "#002b36"},
                                                      {"solarized.ase", 26, 13, "#268bd2"}}) {
            QCOMPARE(colorsIn(name).size(), count);
            QVERIFY2(distance(toOklab(colorsIn(name)[index]), toOklab(*parseHex(hex))) < 0.004,
                     hexOf(colorsIn(name)[index]).c_str());
        }
    }
};

SW_SUITE(SharedPalettesTest);

#include "shared_palettes_test.moc"
