#include "imported.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

std::vector<Level> levelsIn(const QString& file) {
    return levelsOf(importOf(fixturePath("editor/exchange/import/faults/" + file)));
}

}  // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:

    void eachFileReadsAsAPersonReadsIt_data() {
        QTest::addColumn<QString>("levels");
        for (const char* file :
             {"escaped-space", "packed-bools", "packed-bytes", "packed-zero", "sub-asset-first"})
            QTest::addRow("%s.asset", file) << "4:red green red green|4:green red green red|4:|4:";
        QTest::newRow("items-as-references.asset") << "4:blue red blue red|4:red blue red blue|4:|4:";
        for (const char* file : {"code-fence.txt", "curly-quotes.txt"})
            QTest::newRow(file) << "2:blue red|2:red blue|2:";
        for (const char* file : {"no-break-spaces.txt", "numbered-lines.txt"})
            QTest::newRow(file) << "3:red red blue|3:blue blue red|3:";
        QTest::newRow("two-levels-blank-line.txt")
            << "3:red red blue|3:blue blue red|3:, 3:red green blue|3:blue red green|3:green blue red|3:";
        QTest::newRow("two-levels-titled.txt") << "2:blue red|2:red blue|2:, 2:pink green|2:green pink|2:";
    }

    void eachFileReadsAsAPersonReadsIt() {
        QStringList words;
        for (const Level& level : levelsIn(QTest::currentDataTag())) words << wordsOf(level);
        QTEST(words.join(", "), "levels");
    }

    void whatElseTheAssetsSayIsKept() {
        QCOMPARE(infoOf(levelsIn("escaped-space.asset").at(0)).name, "Niveau\u00a01 \u00e9");
        QCOMPARE(infoOf(levelsIn("packed-zero.asset").at(0)).unsupported,
                 std::vector<std::string>{"frozenTubes"});
        const Level level = levelsIn("packed-bools.asset").at(0);
        QCOMPARE(std::get<sort::Level>(level).containers[1].hidden, 7);
        QVERIFY(infoOf(level).unsupported.empty());
        QCOMPARE(infoOf(levelsIn("two-levels-titled.txt").at(1)).name, "Level 2");
    }

    void textThatDoesNotDecodeIsRefused() {
        const Import import = importLevels(
            ImportSources::at({fixturePath("editor/exchange/import/faults/code-page-1251.csv")}), {});
        QVERIFY(import.levels.empty());
        QVERIFY(import.errorsByPath.at(0).second.contains("line 2: the text is not valid UTF-8"));
        QVERIFY(wordsIn(QByteArray("\xFF\xFER\0B\0\n\0B\0R\0\n\0-\0", 16)) == "2:red blue|2:blue red|2:");
        QVERIFY(
            ImportSource::of("a.json", "a.json", std::string("\xFF\xFE{\0}\0", 6)).error.contains("UTF-16"));
    }

    void moreWaysOfTyping_data() {
        QTest::addColumn<QByteArray>("text");
        for (const char* text :
             {"1. RRB\n2. BBR\n3.", "- Tube 1: red, red, blue\n- Tube 2: blue, blue, red\n- Tube 3: empty",
              "RRB\n\nBBR\n\n-", "R,R,B:B,B,R:", "red ｒｅｄ blue\nblue blue red\nｅｍｐｔｙ",
              "Tube 1;Tube 2;Tube 3\nblue;red;\n\nred;blue;\nred;blue;",
              "k\n14\n3\nB\tR\tR\nR\tB\tB\n-\t-\t-"})
            QTest::newRow(QByteArray(text).toPercentEncoding()) << QByteArray(text);
    }

    void moreWaysOfTyping() {
        QFETCH(const QByteArray, text);
        const auto isTopFirst = text.startsWith('k') ? std::optional(true) : std::nullopt;
        QCOMPARE(wordsIn(text, {{isTopFirst}}), "3:red red blue|3:blue blue red|3:");
    }

    void jsonInAFenceIsStillJson() {
        QCOMPARE(wordsIn(quoting("```json\n[['red', 'blue'], ['blue', 'red'], []]\n```")),
                 "2:red blue|2:blue red|2:");
    }

    void paddingInOneTextShowsTheOrderOfAll() {
        const Scratch game;
        game.write("1.txt", QByteArray("a b b\n- a a\n- - b\n- - -"));
        game.write("2.txt", QByteArray("a b b\nb a a\n- - -"));
        const Import import = importOf(game.path());
        QCOMPARE(wordsOf(import.levels.at(1).level), "3:blue blue amber|3:amber amber blue|3:");
        QVERIFY(import.warnings.empty());
    }

    void oneLineMayHoldManyLevels() {
        const Import import =
            importLevels({{ImportSource::of("a", "a", "1,2:2,1-1,1,2:2,2,1-")}}, {.spares = 1});
        QCOMPARE(import.levels.size(), 2);
        QCOMPARE(wordsOf(import.levels[1].level), "3:blue blue red|3:red red blue|3:");
    }
};

SW_SUITE(FaultsTest);
#include "faults_test.moc"
