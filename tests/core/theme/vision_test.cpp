#include "support/property.h"
#include "support/suite.h"
#include "theme/matching.h"
#include "theme/separation.h"

using namespace sw;
using namespace sw::test;

namespace {
Theme themeOf(std::initializer_list<std::uint32_t> colors) {
    Theme theme;
    for (const std::uint32_t color : colors) theme.addThemeColor(hexOf(Rgb::of(color)), Rgb::of(color));
    return theme;
}
}  // namespace

class VisionTest : public QObject {
    Q_OBJECT
private slots:
    void theDefaultThemePasses() {
        QVERIFY(defaultTheme().colors.size() >= 14);
        QCOMPARE(Audit(defaultTheme()).weak.size(), 0);
    }

    void aPairIsGradedUnderItsWorstVision() {
        const Theme theme = themeOf({0xc0392b, 0x6b7a1e, 0x3579f6, 0x57320f});
        const Audit audit(theme);
        QCOMPARE(audit.count(Grade::Error), 2);
        QCOMPARE(audit.weak[0].second, ColorPair::Board);
        QCOMPARE(audit.weak[1].vision, Vision::Deutan);
        QVERIFY(occursIn(audit.weak[1], theme, {.names = {"#c0392b", "#6b7a1e"}}) &&
                !occursIn(audit.weak[1], theme, {.names = {"#c0392b", "#3579f6"}}));
    }

    void aFixPassesAndKeepsHuesAndLocks() {
        forAll(8, [](Dice& dice) {
            Theme theme;
            for (int color = 0; color < 4; ++color) theme.addThemeColor({}, Rgb::of(dice.below(1 << 24)));
            theme.addThemeColor({}, theme.colors[0].color);
            theme.colors[0].isLocked = true;
            const Theme fixed = separated(theme, Grade::Warning, false);
            SW_CLAIM(Audit(fixed, false).weak.empty() && fixed.colors[0].color == theme.colors[0].color);
            for (int color = 0; color < 5; ++color)
                SW_CLAIM(isRecognizable(fixed.colors[color].color, theme.colors[color].color));
        });
        // Twins must end 0.04 apart in glare, which takes about 0.07 of lightness; the bystander stays.
        const Theme fixed = separated(themeOf({0x808080, 0x808080, 0xffee00}), Grade::Error, false);
        QVERIFY(distance(toOklab(fixed.colors[0].color), toOklab(fixed.colors[1].color)) < 0.09);
        QCOMPARE(fixed.colors[2].color, Rgb::of(0xffee00));
    }

    void swatchesGoToTheNearestHueOnce() {
        const std::vector<Swatch> swatches{
            {"", Rgb::of(0x999999)}, {"", Rgb::of(0xcc2233)}, {"", Rgb::of(0x2266dd)}};
        QCOMPARE(matchSwatches(themeOf({0x3579f6, 0xe5364f, 0x1ea95c, 0x909090, 0xff6060}).colors, swatches),
                 (std::vector<std::optional<int>>{2, 1, {}, 0, {}}));
    }
};

SW_SUITE(VisionTest);

#include "vision_test.moc"
