#include <QJsonArray>

#include "../scratch.h"
#include "base/outline.h"
#include "level/pack_format.h"
#include "support/files/level_file.h"
#include "support/files/pack_listing.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr sort::Rules kPouring{sort::MoveRule::Run, sort::WinRule::Full};

QString packWith(const Scratch& scratch, const Level& level,
                 const std::function<void(PackManifest&)>& change) {
    PackManifest manifest = listPack(scratch.writePack({level})).manifest;
    change(manifest);
    scratch.write("pack.json", QByteArray::fromStdString(writeManifest(manifest)));
    return scratch.path();
}

Outcome fillPack(const QString& pack, const QStringList& more) {
    return runProgram("stackwright-cli", QStringList{"fill", pack, "--json"} + more);
}

/// Without colors, and wherever it lies.
QString outlineOfBoard(const Level& level) {
    QString outline;
    if (const auto* tubes = std::get_if<sort::Level>(&level)) {
        for (const sort::Container& each : tubes->containers)
            outline +=
                QString("%1%2:%3").arg(each.startsRow ? '/' : ' ').arg(each.items.size()).arg(each.capacity);
        return outline;
    }
    const std::vector<hex::Coord> shape = shapeOf(std::get<hex::Level>(level));
    for (const hex::Coord at : shape)
        outline += QString("%1,%2 ").arg(at.q - shape[0].q).arg(at.r - shape[0].r);
    return outline;
}

}  // namespace

class FillTest : public QObject {
    Q_OBJECT

private slots:
    void thirtyLevelsFollowASawtoothAndDifferAndGrow_data() {
        QTest::addColumn<bool>("isHex");
        QTest::newRow("sort") << false;
        QTest::newRow("hex") << true;
    }

    void thirtyLevelsFollowASawtoothAndDifferAndGrow() {
        QFETCH(const bool, isHex);
        const Scratch scratch;
        const Level first =
            isHex ? Level(hexRow("AAAAA/-", "AAAAA", 10)) : Level(sortLevel(4, "AABB/BBAA/-", kPouring));
        const QString pack = packWith(scratch, first, [](PackManifest& manifest) {
            manifest.chapters.front().curve = {.shape = TargetCurve::Shape::Sawtooth, .from = 5, .to = 55};
        });
        const Outcome filled = fillPack(pack, {"--count", "30", "--write"});
        QCOMPARE(filled.exit, 0);
        const PackListing listing = listPack(pack);
        QVERIFY(listing.manifest.levels.size() == 31 && listing.manifest.levels.front() == "1.json");
        QStringList layouts;
        double miss = 0;
        int moreColors = 0;
        for (int place = 1; const QJsonObject& line : filled.lines()) {
            QCOMPARE(line["file"].toString(), listing.pathOf(listing.manifest.levels[place]));
            const Level level = loadLevel(line["file"].toString());
            QVERIFY(dealsEachAttempt(level) == isHex &&
                    (isHex || std::get<sort::Level>(level).rules == kPouring));
            QVERIFY(layouts.empty() || layouts.back() != outlineOfBoard(level));
            layouts << outlineOfBoard(level);
            miss += std::abs(line["winRate"].toDouble() - line["targetWinRate"].toDouble()) / 30;
            moreColors += infoOf(level).palette.size() * ((place++ - 1) / 10 - 1);
        }
        layouts.removeDuplicates();
        qInfo("%lld layouts, %.1f more colors, %.1f points off", layouts.size(), moreColors / 10.0,
              100 * miss);
        QVERIFY(layouts.size() >= 18 && moreColors >= 10 && miss < 0.03);
        QVERIFY(filled.lines().front()["targetWinRate"].toDouble() > 0.9);
    }

    void withoutWriteNothingChangesAndThreadsMakeNoDifference() {
        const Scratch scratch;
        const QString pack = scratch.writePack({sortLevel(3, "ABC/BCA/CAB/-/-", kPouring)});
        const QByteArray before = scratch.read("pack.json");
        const Outcome one = fillPack(pack, {"--count", "4", "--jobs", "1"});
        QVERIFY(one.exit == 0 && one.lines().size() == 4 && one.lines()[3]["file"].isNull());
        QCOMPARE(fillPack(pack, {"--count", "4", "--jobs", "3"}).output, one.output);
        QCOMPARE(scratch.read("pack.json"), before);
        QCOMPARE(QDir(pack).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 2);
    }

    void aRecipeOfWoodGivesItsChapterHexLevels() {
        const Scratch scratch;
        const QString pack = packWith(scratch, sortLevel(2, "AB/BA/-"), [](PackManifest& manifest) {
            manifest.chapters = {
                {.name = "Tubes", .levels = {"1.json"}},
                {.name = "Forest", .recipe = {.mostColors = 4, .mechanicsFrom = {{"wood", 1}}}},
                {.name = "Later"}};
        });
        const Outcome filled = fillPack(pack, {"--count", "1", "--chapter", "Forest", "--write"});
        QCOMPARE(filled.exit, 0);
        QCOMPARE(filled.lines()[0]["mechanics"], QJsonValue(QJsonArray{"wood"}));
        QCOMPARE(levelsIn(outlineOf(listPack(pack).manifest), 1), std::vector{1});
    }

    void whatCannotBeDoneIsSaidAndWritesNothing() {
        const Scratch scratch;
        const QString pack = scratch.writePack({sortLevel(4, "AABB/BBAA/-", kPouring)});
        const QByteArray before = scratch.read("pack.json");
        for (const auto& [more, exit, words] :
             {std::tuple(QStringList{"--chapter", "Sea"}, 2, "no chapter “Sea”"),
              {{"--time-limit", "0"}, 3, "no level 2 was found"}}) {
            const Outcome refused = fillPack(pack, QStringList{"--count", "2", "--write"} + more);
            QCOMPARE(refused.exit, exit);
            QVERIFY2(refused.errors.contains(words), qPrintable(refused.errors));
        }
        QCOMPARE(scratch.read("pack.json"), before);
    }

    void aPoolSurvivesAnExportAndAnImport() {
        const Scratch scratch;
        PackManifest manifest =
            listPack(scratch.writePack({sortLevel(3, "ABC/BCA/CAB/-/-"), sortLevel(3, "ABA/BCB/CAC/-/-")}))
                .manifest;
        manifest.variants["2.json"] = {"1.json", 0};
        scratch.write("pack.json", QByteArray::fromStdString(writeManifest(manifest)));
        for (const char* target : {"json", "unity"}) {
            const Scratch game;
            const Scratch again;
            QCOMPARE(runProgram("stackwright-cli",
                                {"export", scratch.path(), "--to", target, "--out", game.path()})
                         .exit,
                     0);
            QCOMPARE(runProgram("stackwright-cli", {"import", game.path(), "--out", again.path()}).exit, 0);
            QVERIFY(outlineOf(listPack(again.path()).manifest).at(1).isPooled);
        }
    }
};

SW_SUITE(FillTest);
#include "fill_test.moc"
