#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include "color/matching.h"
#include "color/separation.h"
#include "support/property.h"
#include "support/shared_files.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
Rgb rgbOf(const QJsonValue& hex) {
    return *parseHex(hex.toString().toStdString());
}

template <class Triple>
Triple tripleOf(const QJsonValue& list) {
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
}

Theme themeOf(std::initializer_list<std::uint32_t> colors) {
    Theme theme;
    for (const std::uint32_t color : colors) theme.addPigment(hexOf(Rgb::of(color)), Rgb::of(color));
    return theme;
}
}  // namespace

class VisionTest : public QObject {
    Q_OBJECT
private slots:
    void theMathMatchesTheReferenceVectors() {
        if (!hasSharedFiles()) QSKIP("../shared is absent");
        QFile file(sharedPath("palettes/color-vectors.json"));
        QVERIFY(file.open(QFile::ReadOnly));
        const QJsonDocument vectors = QJsonDocument::fromJson(file.readAll());
        constexpr std::array kKeys{std::pair(Vision::Protan, "protan"), std::pair(Vision::Deutan, "deutan"),
                                   std::pair(Vision::Tritan, "tritan_brettel")};
        QCOMPARE(vectors["colours"].toArray().size(), 32);
        for (const QJsonValue row : vectors["colours"].toArray()) {
            const Rgb color = rgbOf(row["hex"]);
            QVERIFY(distance(toOklab(color), tripleOf<Oklab>(row["oklab"])) < 1e-5);
            QCOMPARE(gamutMapped(tripleOf<Oklch>(row["oklch"])), color);
            for (const auto& [vision, key] : kKeys) {
                QCOMPARE(toRgb(simulate(color, vision)), rgbOf(row[key]["hex"]));
                QVERIFY(distance(toOklab(simulate(color, vision)), tripleOf<Oklab>(row[key]["oklab"])) <
                        1e-4);
            }
        }
        for (const QJsonValue row : vectors["ottosson_table"].toArray())
            QVERIFY(distance(toOklab(fromXyz(tripleOf<Linear>(row["xyz"]))), tripleOf<Oklab>(row["oklab"])) <
                    2e-3);
        for (const QJsonValue row : vectors["gamut_mapping"].toArray())
            QCOMPARE(QString::fromStdString(hexOf(gamutMapped(tripleOf<Oklch>(row["oklch"])))),
                     row["hex"].toString());
        for (const QJsonValue row : vectors["css_color4_examples"].toArray()) {
            const auto [red, green, blue] = tripleOf<Linear>(row["srgb"]);
            QCOMPARE(gamutMapped(tripleOf<Oklch>(row["oklch"])), fromShares(red, green, blue));
        }
        for (const QJsonValue row : vectors["palette_min_deltaEOK"].toObject()) {
            Theme theme;
            for (const QJsonValue hex : row["colours"].toArray()) theme.addPigment({}, rgbOf(hex));
            for (const auto& [vision, key] : kKeys)
                QVERIFY(std::abs(Audit(theme).closest[static_cast<int>(vision)]->distance -
                                 row[key]["min"].toDouble()) < 1e-4);
        }
    }

    void theDefaultThemePasses() {
        QVERIFY(defaultTheme().pigments.size() >= 14);
        QCOMPARE(Audit(defaultTheme()).weak.size(), 0);
    }

    void aPairIsGradedUnderItsWorstVision() {
        const Theme theme = themeOf({0xc0392b, 0x6b7a1e, 0x3579f6, 0x57320f});
        const Audit audit(theme);
        QCOMPARE(audit.count(Grade::Error), 2);
        QCOMPARE(audit.weak[0].second, ColorPair::kBoard);
        QCOMPARE(audit.weak[1].vision, Vision::Deutan);
        QVERIFY(occursIn(audit.weak[1], theme, {"#c0392b", "#6b7a1e"}) &&
                !occursIn(audit.weak[1], theme, {"#c0392b", "#3579f6"}));
    }

    void aFixPassesAndKeepsHuesAndLocks() {
        forAll(8, [](Dice& dice) {
            Theme theme;
            for (int color = 0; color < 4; ++color) theme.addPigment({}, Rgb::of(dice.below(1 << 24)));
            theme.addPigment({}, theme.pigments[0].color);
            theme.pigments[0].isLocked = true;
            const Theme fixed = separated(theme, Grade::Warning, false);
            SW_CLAIM(Audit(fixed, false).weak.empty() && fixed.pigments[0].color == theme.pigments[0].color);
            for (int color = 0; color < 5; ++color)
                SW_CLAIM(isRecognizable(fixed.pigments[color].color, theme.pigments[color].color));
        });
        // Twins must end 0.04 apart in glare, which takes about 0.07 of lightness; the bystander stays.
        const Theme fixed = separated(themeOf({0x808080, 0x808080, 0xffee00}), Grade::Error, false);
        QVERIFY(distance(toOklab(fixed.pigments[0].color), toOklab(fixed.pigments[1].color)) < 0.09);
        QCOMPARE(fixed.pigments[2].color, Rgb::of(0xffee00));
    }

    void swatchesGoToTheNearestHueOnce() {
        const std::vector<Swatch> swatches{
            {"", Rgb::of(0x999999)}, {"", Rgb::of(0xcc2233)}, {"", Rgb::of(0x2266dd)}};
        QCOMPARE(matchByHue(themeOf({0x3579f6, 0xe5364f, 0x1ea95c, 0x909090, 0xff6060}).pigments, swatches),
                 (std::vector<std::optional<int>>{2, 1, {}, 0, {}}));
    }
};

SW_SUITE(VisionTest);

#include "vision_test.moc"
