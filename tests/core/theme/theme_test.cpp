#include "theme/theme.h"

#include "base/limits.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void oklabMatchesItsPublishedValues() {
        QVERIFY(distance(toOklab(Rgb{255, 0, 0}), {0.62796, 0.22486, 0.12585}) < 1e-4);
        QVERIFY(distance(toOklab(Rgb{255, 255, 255}), {1, 0, 0}) < 1e-4);
    }

    void everyColorOfAFullPaletteLooksDifferent() {
        const std::vector<ThemeColor> themeColors = defaultTheme().colorsFor(paletteOf(kMaxColors));
        QCOMPARE(themeColors[1].color, defaultTheme().find("red")->color);
        for (std::size_t second = 0; second < themeColors.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first)
                QVERIFY(distance(toOklab(themeColors[first].color), toOklab(themeColors[second].color)) >
                        0.07);
        }
    }
};

SW_SUITE(ThemeTest);
#include "theme_test.moc"
