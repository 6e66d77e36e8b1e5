#include "../import/imported.h"
#include "exchange/mapping/game_file.h"
#include "level/board.h"
#include "support/files/file_error.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class WriteBackTest : public QObject {
    Q_OBJECT

private slots:

    void anAssetThatEndsInMidLineIsWrittenAsItWas() {
        const std::string text = assetOf("  cells:\n  - row: 0\n    tiles\n  -").toStdString();
        QCOMPARE(GameFile::read(text).text(), text);
    }

    void aValueGoesBackInTheFormThatItCameIn_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        // Each level is AB, BA and an empty one, and gets the tops exchanged.
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& a,
                            const QByteArray& b) {
            const auto filled = [&](const QByteArray& first, const QByteArray& second) {
                const QByteArray whole = QByteArray(text)
                                             .replace("$1", first)
                                             .replace("$2", second)
                                             .replace("$A", a)
                                             .replace("$B", b);
                return text.startsWith(' ') ? assetOf(whole) : quoting(whole);
            };
            QTest::newRow(name) << filled("$B", "$A") << filled("$A", "$B");
        };
        const QByteArray lists = "{'tubes': [[$A, $1], [$B, $2], []]}";
        row("capitals", lists, "'#E5484D'", "'#3E63DD'");
        row("names", lists, "'Dark Red'", "'SKY'");
        row("numbers in quotes", lists, "'01'", "'02'");
        row("decimals", lists, "1.0", "2.0");
        row("names beside a list of them", "{'colors': ['red', 'blue'], 'tubes': [[$A, $1], [$B, $2], []]}",
            "'red'", "'blue'");
        row("ids beside a list of them", "{'colors': [7, 9], 'tubes': [[$A, $1], [$B, $2], []]}", "7", "9");
        row("nulls", "{'tubes': [[$A, $1, null], [$B, $2, null], [null, null, null]]}", "1", "2");
        row("letters", "{'tubes': ['$A$1', '$B$2', '']}", "R", "G");
        row("one list", "{'capacity': 2, 'balls': [$A, $1, $B, $2, 0, 0]}", "1", "2");
        row("parallel", "{'tubes': [[$A, $1], [$B, $2], []], 'capacities': [2, 2, 1]}", "1", "2");
        row("items with ids",
            "{'tubes': [[{'id': 4, 'color': $A}, {'id': 5, 'color': $1}], [{'id': 6, 'color': $B}, {'id': 7, "
            "'color': $2}], []]}",
            "1", "2");
        row("records",
            "{'branchCount': 3, 'birds': [{'id': 1, 'type': $B, 'branch': 2, 'slot': 1}, {'id': 2, 'type': "
            "$A, 'branch': 1, 'slot': 1},"
            " {'id': 3, 'type': $1, 'branch': 1, 'slot': 2}, {'id': 4, 'type': $2, 'branch': 2, 'slot': 2}]}",
            "1", "2");
        const QByteArray packed = "  tubes:\n  - balls: $A$1\n  - balls: $B$2\n  - balls: \n";
        row("bytes", packed, "01", "02");
        row("shorts", packed, "0100", "0200");
        const QByteArray block =
            "  tubes:\n  - balls:\n    - $A\n    - $1\n  - balls:\n    - $B\n    - $2\n  - balls: []\n";
        row("floats", block, "{r: 0.9, g: 0.21, b: 0.2, a: 1}", "{r: 0.2, g: 0.4, b: 0.93, a: 0.5}");
        row("references", block, "{fileID: 2100000, guid: " + QByteArray(32, 'a') + ", type: 2}",
            "{fileID: 2100000, guid: " + QByteArray(32, 'b') + ", type: 2}");
    }

    void aValueGoesBackInTheFormThatItCameIn() {
        QFETCH(const QByteArray, before);
        const Scratch game;
        const QString file = before.startsWith('%') ? "level.asset" : "level.json";
        game.write(file, before);
        const Import import = importOf(game.path());
        std::vector<Level> levels = levelsOf(import);
        QVERIFY(infoOf(levels.at(0)).unsupported.empty());
        swapTops(levels[0]);
        planOf(levels, game.path(), readProfile(writeProfile(*import.profile))).carryOut();
        QTEST(game.read(file), "after");

        // Whatever legal moves lead to can be written too.
        forAll(4, [&](Dice& dice) {
            game.write(file, before);
            std::vector<Level> moved = levelsOf(import);
            auto& containers = std::get<sort::Level>(moved[0]).containers;
            Stack& from = containers[dice.below(2)].items;
            containers[2].items = {from.back()};
            from.pop_back();
            planOf(moved, game.path(), import.profile).carryOut();
            SW_CLAIM(wordsOf(importOf(game.path(), {.profile = import.profile}).levels.at(0).level) ==
                     wordsOf(moved[0]));
        });
    }

    void runsStayRuns() {
        const Scratch game;
        game.write("level.json",
                   quoting("{'capacity': 3, 'bottles': [[{'color': 1, 'amount': 2}, {'color': 2, 'amount': "
                           "1}], [{'color': 2, 'amount': 2}, {'color': 1, 'amount': 1}], []]}"));
        const Import import = importOf(game.path());
        std::vector<Level> levels = levelsOf(import);
        QCOMPARE(wordsOf(levels.at(0)), "3:red red green|3:green green red|3:");
        swapTops(levels[0]);
        planOf(levels, game.path(), import.profile).carryOut();
        QCOMPARE(game.read("level.json"), quoting("{'capacity': 3, 'bottles': [[{'color': 1, 'amount': 3}], "
                                                  "[{'color': 2, 'amount': 3}], []]}"));
    }

    void aStoredSolutionIsRenewedOrCalledStale_data() {
        QTest::addColumn<QByteArray>("steps");
        QTest::addColumn<bool>("isRenewed");
        QTest::newRow("pairs") << QByteArray("[[0, 2], [1, 0], [1, 2]]") << true;
        QTest::newRow("texts from 1") << QByteArray("['1>3', '2>1', '2>3']") << true;
        QTest::newRow("objects") << QByteArray(
                                        "[{'n': 1, 'to': 2, 'from': 0}, {'n': 1, 'to': 0, 'from': 1}, {'n': "
                                        "1, 'to': 2, 'from': 1}]")
                                 << true;
        QTest::newRow("with more") << QByteArray(
                                          "[{'from': 0, 'to': 2, 'ball': 2}, {'from': 1, 'to': 0, 'ball': "
                                          "1}, {'from': 1, 'to': 2, 'ball': 2}]")
                                   << false;
    }

    void aStoredSolutionIsRenewedOrCalledStale() {
        QFETCH(const QByteArray, steps);
        QFETCH(const bool, isRenewed);
        const Scratch game;
        game.write("level.json",
                   quoting("{'par': 3, 'tubes': [[1, 2], [2, 1], []], 'steps': " + steps + "}"));
        Import import = importOf(game.path());
        std::vector<Level> levels = levelsOf(import);
        QVERIFY(infoOf(levels.at(0)).solution);
        infoOf(levels[0]).solution.reset();
        std::get<sort::Level>(levels[0]).containers = {{2, {0}}, {2, {1, 1}}, {2, {0}}};
        QVERIFY(
            planOf(levels, game.path(), import.profile).changes.at(0).details.at(0).contains("par 3 → 1"));
        Profile without = *import.profile;
        without.paths.erase(Role::Solution);
        QVERIFY(planOf(levels, game.path(), without).notes.join("").contains("stale"));
        QCOMPARE(exportBack(import, levels, game.path()).join("").contains("stale"), !isRenewed);
        QCOMPARE(infoOf(importOf(game.path(), {.profile = import.profile}).levels.at(0).level)
                     .solution.has_value(),
                 isRenewed);
    }

    void sparesThatTheFilesLeaveOutStayOut() {
        const Scratch game;
        game.write("level.json", quoting("{'tubes': [[1, 2], [2, 1]]}"));
        const Import import = importOf(game.path(), {.spares = 2});
        QCOMPARE(wordsOf(import.levels.at(0).level), "2:red green|2:green red|2:|2:");
        QCOMPARE(filesOf(planOf(levelsOf(import), game.path(), import.profile)), QStringList());
    }

    void thePacksOwnFilesAreNeverOverwritten() {
        const Scratch scratch;
        const QString level = scratch.write(
            "Level_001.json",
            quoting("{'format': 1, 'kind': 'sort', 'containers': [{'capacity': 2, 'items': ['red', 'blue']},"
                    "{'capacity': 2, 'items': ['blue', 'red']}, {'capacity': 2}]}"));
        const QByteArray before = scratch.read("Level_001.json");
        const Outcome outcome = runProgram(
            "stackwright-cli", {"export", level, "--to", "json", "--out", scratch.path(), "--force"});
        QVERIFY2(outcome.exit == 2 && outcome.errors.contains("one of the pack's own files"),
                 qPrintable(outcome.errors));
        QCOMPARE(scratch.read("Level_001.json"), before);
        QVERIFY(!QFileInfo::exists(scratch.path("Scripts")));
    }
};

SW_SUITE(WriteBackTest);
#include "write_back_test.moc"
