#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include "support/shared_files.h"
#include "support/suite.h"
#include "theme/audit.h"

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
}  // namespace

class SharedColorsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (!hasSharedFiles()) QSKIP("../shared is absent");
    }

    void theMathMatchesTheReferenceVectors() {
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
            for (const QJsonValue hex : row["colours"].toArray()) theme.addThemeColor({}, rgbOf(hex));
            for (const auto& [vision, key] : kKeys)
                QVERIFY(std::abs(Audit(theme).closest[static_cast<int>(vision)]->distance -
                                 row[key]["min"].toDouble()) < 1e-4);
        }
    }
};

SW_SUITE(SharedColorsTest);

#include "shared_colors_test.moc"
