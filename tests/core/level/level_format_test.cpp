#include "level/level_format.h"

#include "json/format_error.h"
#include "level/pack_format.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

QString sortFile(const QString& containers, const QString& more = {}) {
    return R"({"format": 1, "kind": "sort", )" + more + "\n\"containers\": [" + containers + "]}";
}

QString hexFile(const QString& cells, const QString& more = R"("goal": {"tiles": 1})") {
    return R"({"format": 1, "kind": "hex", "cells": [)" + cells + "], " + more + "}";
}

QString listOf(int count, const QString& element) {
    QStringList elements;
    for (int index = 0; index < count; ++index)
        elements << QString(element).replace('N', QString::number(index));
    return elements.join(',');
}

QString refusalOf(const std::string& text) {
    try {
        readLevel(text);
        return "accepted";
    } catch (const FormatError& error) {
        return error.what();
    }
}

Level anyLevel(Dice& dice) {
    return dice.oneIn(2) ? Level(anySortLevel(dice)) : Level(anyHexLevel(dice, 19));
}

}  // namespace

class LevelFormatTest : public QObject {
    Q_OBJECT

private slots:
    void refusalsNameThePlaceAndTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const QString one = R"({"capacity": 2})";
        const QString cell = R"({"q": 0, "r": 0})";
        QTest::newRow("truncated") << sortFile(one).chopped(4) << "line 2" << "end";
        QTest::newRow("newer") << R"({"format": 4, "kind": "sort"})" << "/format" << "newer";
        QTest::newRow("kind") << R"({"format": 1, "kind": "Sort"})" << "/kind" << "\"hex\"";
        QTest::newRow("text for a count")
            << sortFile(R"({"capacity": "4"})") << "/containers/0/capacity" << "whole number";
        QTest::newRow("fraction") << sortFile(R"({"capacity": 3.7})") << "/containers/0/capacity" << "3.7";
        QTest::newRow("wraps to 3") << sortFile(R"({"capacity": 4294967299})") << "/containers/0/capacity"
                                    << "32";
        QTest::newRow("overfull") << sortFile(R"({"capacity": 1, "items": ["a", "a"]})")
                                  << "/containers/0/items" << "do not fit";
        QTest::newRow("key twice") << sortFile(R"({"capacity": 1, "capacity": 2})") << "line 2" << "twice";
        QTest::newRow("containers") << sortFile(listOf(65, one)) << "/containers" << "64";
        QTest::newRow("colors") << sortFile(listOf(33, R"({"capacity": 1, "items": ["cN"]})"))
                                << "/containers/32" << "32";
        QTest::newRow("nesting") << sortFile(one, "\"x\": " + QString(64, '[') + QString(64, ']') + ",")
                                 << "line 1" << "64";
        QTest::newRow("cell twice") << hexFile(cell + "," + cell) << "/cells/1" << "twice";
        QTest::newRow("cells") << hexFile(listOf(470, R"({"q": N, "r": 0})")) << "/cells" << "469";
        QTest::newRow("no goal") << hexFile(cell, R"("goal": {})") << "/goal" << "nothing";
        QTest::newRow("empty stack") << hexFile(cell, R"("goal": {"tiles": 1}, "queue": [[]])") << "/queue/0"
                                     << "tile";
        QTest::newRow("late tier")
            << hexFile(cell, R"("goal": {"tiles": 1}, "spawn": {"tiers": [{"from": 5, "colors": ["a"]}]})")
            << "/spawn/tiers/0" << "first tier";
    }

    void refusalsNameThePlaceAndTheCause() {
        QFETCH(const QString, text);
        QFETCH(const QString, place);
        QFETCH(const QString, cause);
        const QString message = refusalOf(text.toStdString());
        QVERIFY2(message.contains(place) && message.contains(cause), qPrintable(message));
    }

    void aFileAsPeopleSaveItGivesTheCanonicalText() {
        const std::string messy =
            "\xEF\xBB\xBF{\"note\": {\"b\": 1.50, \"a\": 12345678901234567890123},\r\n"
            R"("containers": [{"x": [true], "lock": 0, "items": ["red", null], "capacity": 2}], "stars": {"by": "é", "two": 9},)"
            R"("rules": {"speed": 2, "win": "full"}, "kind": "sort", "format": 1})";
        const QStringList lines{"{",
                                R"(  "format": 1,)",
                                R"(  "kind": "sort",)",
                                R"(  "rules": {"move": "single", "win": "full", "speed": 2},)",
                                R"(  "containers": [)",
                                R"(    {"capacity": 2, "items": ["red", null], "x": [true]})",
                                "  ],",
                                R"(  "stars": {"two": 9, "by": "é"},)",
                                R"(  "note": {"a": 12345678901234567890123, "b": 1.50})",
                                "}",
                                ""};
        QCOMPARE(QString::fromStdString(writeLevel(readLevel(messy))), lines.join('\n'));
    }

    void unknownKeysOfAHexLevelSurviveAtEveryDepth() {
        const QString text = hexFile(
            R"({"q": 0, "r": 0, "k1": 1})",
            R"("k2": 1, "rules": {"k3": 1}, "goal": {"tiles": 1, "k4": 1}, "spawn": {"k5": 1, "tiers": [{"colors": ["a"], "k6": 1}]})");
        const std::string saved = writeLevel(readLevel(text.toStdString()));
        for (int key = 1; key <= 6; ++key)
            QVERIFY(saved.find("\"k" + std::to_string(key) + "\": 1") != std::string::npos);
    }

    void aPackKeepsItsOrderAndUnknownKeys() {
        const PackManifest manifest = readManifest(writeManifest(readManifest(
            R"({"format": 1, "levels": ["b.json", "a.json"], "theme": "t.json", "hint": "solver", "x": [1]})")));
        QCOMPARE(manifest.levels, (std::vector<std::string>{"b.json", "a.json"}));
        QCOMPARE(manifest.theme, "t.json");
        QCOMPARE(manifest.hint, HintKind::Solver);
        QCOMPARE(manifest.extra.at("x"), "[1]");
    }

    void whatIsWrittenReadsBackTheSame() {
        forAll(1500, [](Dice& dice) {
            Level level = anyLevel(dice);
            for (int length = dice.sized(0, 12); length > 0; --length)
                infoOf(level).name += static_cast<char>(dice.below(128));
            about(level);
            const std::string text = writeLevel(level);
            const Level read = readLevel(text);
            SW_CLAIM(writeLevel(read) == text && infoOf(read).name == infoOf(level).name);
        });
    }

    void aDamagedFileIsRefusedOrReadsAsAStableLevel() {
        int refused = 0;
        forAll(3000, [&](Dice& dice) {
            std::string text = writeLevel(anyLevel(dice));
            text[dice.below(static_cast<int>(text.size()))] =
                dice.oneIn(2) ? static_cast<char>(dice.below(256)) : "0-9\",]}."[dice.below(8)];
            if (refusalOf(text) != "accepted") {
                ++refused;
                return;
            }
            const std::string saved = writeLevel(readLevel(text));
            SW_CLAIM(writeLevel(readLevel(saved)) == saved);
        });
        QVERIFY(refused > 1000);
    }
};

SW_SUITE(LevelFormatTest);
#include "level_format_test.moc"
