#include "../import/imported.h"
#include "games/hex/exchange/grid.h"
#include "level/identity.h"
#include "level/level_format.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class MappingTest : public QObject {
    Q_OBJECT
private slots:
    void eachShapeIsGuessedReadAndWrittenBack_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("0 pads")
            << "a1.asset"
            << assetOf(
                   "  TubeCapacity: 3\n  Tubes:\n  - Balls: 010000000200000000000000\n  - Balls: "
                   "020000000100000000000000\n  - Balls: 000000000000000000000000\n  Gold: 5\n");
        QTest::newRow("0 is a color")
            << "a1.asset"
            << assetOf(
                   "  branches:\n  - capacity: 3\n    initialItems: 0000000001000000\n  - capacity: 3\n    "
                   "initialItems: 0100000000000000\n  - capacity: 3\n    initialItems: \n")
                   .replace("\n", "\r\n");
        QTest::newRow("two rows") << "a1.asset"
                                  << assetOf(
                                         "  capacity: 3\n  topRow:\n  - colors: 0000000001000000\n  "
                                         "bottomRow:\n  - colors: 0100000000000000\n  - colors: \n");
        QTest::newRow("objects")
            << "a1.asset"
            << assetOf(
                   "  bottles:\n  - size: 3\n    layers:\n    - colorType: 0\n      isHidden: 0\n    - "
                   "colorType: 1\n      isHidden: 0\n  - size: 3\n    layers:\n    - colorType: 1\n      "
                   "isHidden: 0\n    - colorType: 0\n      isHidden: 0\n  - size: 3\n    layers: []\n");
        QTest::newRow("top first, many, no capacity")
            << "a1.json"
            << quoting(
                   "{ 'levels' : [\n {'no': 1, 'tubes': [[0,2,1] ,[0,1,2],[0,0,0]]},\n {'no': 2, 'tubes': "
                   "[[1,2,1],[2,1,2],[0,0,0]]}\n] }");
        QTest::newRow("counted spares") << "a1.json"
                                        << quoting(
                                               "{'capacity': 3, 'emptyTubes': 1, 'tubes': [{'balls': "
                                               "['Blue', 'Red']}, {'balls': ['Red', 'Blue']}]}");
        QTest::newRow("palette") << "a1.asset"
                                 << assetOf(
                                        "  capacity: 3\n  colors:\n  - {r: 1, g: 0.1, b: 0.2, a: 1}\n  - {r: "
                                        "0.2, g: 0.5, b: 1, a: 1}\n  tubes:\n  - balls: 0100000000000000\n  "
                                        "- balls: 0000000001000000\n  - balls: \n");
    }

    void eachShapeIsGuessedReadAndWrittenBack() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, text);
        const Scratch game;
        game.write(file, text);
        const Import import = importLevels(ImportSources::at({game.path()}), {});
        QVERIFY2(import.errorsByPath.empty(),
                 import.errorsByPath.empty() ? "" : qPrintable(import.errorsByPath[0].second));
        std::vector<Level> levels = levelsOf(import);
        QCOMPARE(wordsOf(levels.at(0)), "3:blue red|3:red blue|3:");
        const Profile profile = readProfile(inlineTextOf(*import.profile));
        QCOMPARE(filesOf(planOf(levels, game.path(), profile)), QStringList());

        auto& containers = std::get<sort::Level>(levels[0]).containers;
        containers[2].items = {containers[0].items.back()};
        containers[0].items.pop_back();
        containers.push_back({3});
        levels.emplace_back(sortLevel(3, "AAB/BBA/-/-", std::get<sort::Rules>(profile.rules)));
        const ExportPlan plan = planOf(levels, game.path(), profile);
        QCOMPARE(plan.refusals, QStringList());
        plan.carryOut();
        const std::vector<Level> again =
            levelsOf(importLevels(ImportSources::at({game.path()}), {{}, profile}));
        QVERIFY2(std::ranges::equal(again, levels, {}, wordsOf, wordsOf), game.read(file));
        QVERIFY(planOf(levels, game.path(), profile).changes.empty());
        if (text.contains("levels"))
            QVERIFY(game.read(file).contains(quoting("\n {'no': 2, 'tubes': [[1,2,1],[2,1,2],[0,0,0]]},")));
    }

    void aChangedValueKeepsAKeyThatNeedsQuotes() {
        GameFile file = GameFile::read(assetOf("  'a: b': 1\n  <Par>k__BackingField: 1\n").toStdString());
        for (const char* key : {"a: b", "<Par>k__BackingField"})
            file.documents.front().root.at(key)->setInteger(2);
        QVERIFY(file.text().ends_with("  \"a: b\": 2\n  <Par>k__BackingField: 2\n"));
    }

    void aListThatAnotherToolIndentedTakesANewElement() {
        GameFile file = GameFile::read(assetOf("  all:\n    - a: 1\n    -   a: 2\n").toStdString());
        file.documents.front().root.at("all")->add({}, DataNode::map().add("a", DataNode::number(3)));
        QVERIFY(file.text().ends_with("  all:\n    - a: 1\n    -   a: 2\n    - a: 3\n"));
    }

    void levelsUnderNumberedKeysAreAllRead() {
        const std::string text =
            quoting("{'level1': [[1, 2], [2, 1], []], 'level2': [[2, 1], [1, 2], []]}").toStdString();
        QCOMPARE(wordsOf(importLevels({{ImportSource::of("a", "a", text)}}, {}).levels.at(1).level),
                 "2:green red|2:red green|2:");
    }

    void whatTheGameCannotHoldIsRefusedAndWhatWeLackIsKept() {
        const Scratch game;
        game.write("a.json", quoting("{'tubes': [{'balls': [1, 2], 'bomb': 3}, {'balls': [2, 1], 'bomb': 0}, "
                                     "{'balls': [], 'bomb': 0}]}"));
        const Import import = importLevels(ImportSources::at({game.path()}), {});
        Level level = import.levels.at(0).level;
        QCOMPARE(infoOf(level).unsupported, std::vector<std::string>{"bomb"});
        QCOMPARE(planOf({level}, game.path(), import.profile).refusals, QStringList());
        QVERIFY(planOf({level}, game.path("own")).refusals.value(0).contains("bomb"));
        std::get<sort::Level>(level).containers[2].lock = 1;
        QVERIFY(planOf({level}, game.path(), import.profile)
                    .refusals.value(0)
                    .contains("no field or value for its locks"));
    }

    void aHexGameIsMappedBothWays() {
        const Scratch game;
        game.write(
            "a.json",
            quoting("{'targetScore': 30, 'cells': [{'row': 0, 'col': 0, 'state': 'Open', 'hp': 0, "
                    "'stack': [0, 1]}, {'row': 1, 'col': 0, 'state': 'Frozen', 'hp': 2, 'stack': [1]},"
                    " {'row': 2, 'col': 1, 'state': 'Open', 'hp': 0, 'stack': []}, {'row': 2, 'col': 0, "
                    "'state': 'Portal', 'hp': 0, 'stack': []}], 'spawnTiers': [{'threshold': 0, "
                    "'colorCount': 2, 'minHeight': 3, 'maxHeight': 5}]}"));
        const Import import = importLevels(ImportSources::at({game.path()}), {});
        hex::Level level = std::get<hex::Level>(import.levels.at(0).level);
        QCOMPARE(shapeOf(level), (std::vector<hex::Coord>{{0, 0}, {0, 1}, {-1, 2}, {0, 2}}));
        QVERIFY(level.cells[1].blocker == hex::Blocker::Ice && level.cells[1].strength == 2 &&
                level.goal.tiles == 30 && level.spawn->tiers[0].maxHeight == 5);
        QCOMPARE(level.info.unsupported, std::vector<std::string>{"state Portal"});
        QCOMPARE(filesOf(planOf({level}, game.path(), import.profile)), QStringList());
        level.cells.push_back({{0, 3}, {1}, hex::Blocker::Ice, 1});
        const ExportPlan plan = planOf({level}, game.path(), import.profile);
        QCOMPARE(plan.refusals, QStringList());
        QVERIFY(QByteArray::fromStdString(*plan.changes.at(0).bytes)
                    .contains(quoting("{'row': 3, 'col': 1, 'state': 'Frozen', 'hp': 1, 'stack': [1]}")));
        // With odd columns pushed down, the cell right of the first and the one above that both touch it.
        for (const int row : {0, -1})
            QCOMPARE((std::ranges::count(hex::kDirections, hex::Grid{Offset::OddColumns}.coordOf({row, 1}))),
                     1);
        QCOMPARE((std::ranges::count(hex::kDirections, hex::Grid{Offset::EvenColumns}.coordOf({-1, 1}))), 0);
    }

    void brokenFilesAreNamedAndDoNotStopTheOthers() {
        const Scratch game;
        const QByteArray whole = assetOf(
            "  TubeCount: 3\n  tubes:\n  - balls: 0000000001000000\n  - balls: 0100000000000000\n  - balls: "
            "\n");
        game.write("a.asset", whole);
        for (const int cut : {12, 15, 80}) game.write(QString("cut%1.asset").arg(cut), whole.chopped(cut));
        const Import import = importLevels(ImportSources::at({game.path()}), {});
        QCOMPARE(import.levels.size(), 1);
        QCOMPARE(import.errorsByPath.size(), 3);
    }
};

SW_SUITE(MappingTest);

#include "mapping_test.moc"
