#include <cmath>

#include "../import/imported.h"
#include "analysis/solve.h"
#include "exchange/mapping/level_changes.h"
#include "games/hex/exchange/grid.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class HexGamesTest : public QObject {
    Q_OBJECT

private slots:

    void aDealersUnreadFieldsAreNamedAndEachWeightStandsByItsColor() {
        const Scratch game;
        game.write("Level1.json",
                   quoting("{'goal': 20, 'radius': 1, 'deck': {'colors': ['red', 'blue', 'blue'], "
                           "'rareColors': ['green'], 'unused': []}}"));
        const Import import = importOf(game.path());
        QVERIFY(import.notes.join("").contains("same everywhere: deck.rareColors."));
        auto level = std::get<hex::Level>(import.levels.at(0).level);
        level.spawn->tiers.at(0).weights.at(0) = 3;
        QCOMPARE(summaryOf(changesBetween(import.levels[0].level, level)),
                 "tier 1: red ×1, blue ×2 → red ×3, blue ×2.");
    }

    void theFileOfGoalsIsNotCalledPassedOver() {
        const Scratch game;
        for (const char* file : {"Level_1.json", "Level_2.json"})
            game.write(file, quoting("{'cells': [{'q': 0, 'r': 0}, {'q': 1, 'r': 0}, {'q': 0, 'r': 1}]}"));
        game.write("Goals.json", quoting("[{'level': 1, 'goal': 20}, {'level': 2, 'goal': 30}]"));
        const Import import = importOf(game.path());
        QVERIFY(import.profile->table && !import.notes.join("").contains("Passed over"));
    }

    void everyWayToSayAHexagonGivesOne_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("isFlat");
        const auto listed = [](const std::function<QString(hex::Coord)>& cell) {
            QStringList cells;
            for (const hex::Coord at : hex::hexagon(1)) cells << "{" + cell(at) + "}";
            return quoting("{'goal': 20, 'cells': [" + cells.join(", ").toUtf8() + "]}");
        };
        QTest::newRow("radius") << quoting("{'goal': 20, 'radius': 1}") << false;
        QTest::newRow("flat radius") << quoting("{'goal': 20, 'radius': 1, 'orientation': 'FlatTop'}")
                                     << true;
        QTest::newRow("axial by symmetry")
            << listed([](hex::Coord at) { return QString("'x': %1, 'y': %2").arg(at.q).arg(at.r); }) << false;
        QTest::newRow("in quotes") << listed([](hex::Coord at) {
            return QString("'q': '%1', 'r': '%2'").arg(at.q).arg(at.r);
        }) << false;
        QTest::newRow("cube") << listed([](hex::Coord at) {
            return QString("'x': %1, 'y': %2, 'z': %3").arg(at.q).arg(-at.q - at.r).arg(at.r);
        }) << false;
        QTest::newRow("columns by symmetry") << listed([](hex::Coord at) {
            return QString("'col': %1, 'row': %2").arg(at.q).arg(at.r + (at.q >> 1));
        }) << true;
        QTest::newRow("positions") << listed([](hex::Coord at) {
            return QString("'at': {'x': %1, 'y': 0, 'z': %2}").arg(0.8 * at.q).arg(0.9 * (at.r + at.q / 2.0));
        }) << true;
        QTest::newRow("rows")
            << quoting("{'goal': 20, 'layout': 'odd-r', 'mask': [[0, 1, 1], [1, 1, 1], [0, 1, 1]]}") << false;
        QTest::newRow("texts") << quoting("{'goal': 20, 'layout': 'evenR', 'shape': ['XX.', 'XXX', 'XX.']}")
                               << false;
        QTest::newRow("packed mask") << assetOf(
                                            "  targetScore: 20\n  width: 3\n  height: 3\n  oddColumnsDown: "
                                            "1\n  mask: 000100010101010101\n")
                                     << true;
    }

    void everyWayToSayAHexagonGivesOne() {
        QFETCH(const QByteArray, text);
        const Scratch game;
        game.write(text.startsWith('%') ? "Level1.asset" : "Level1.json", text);
        const Import import = importOf(game.path());
        const auto level = std::get<hex::Level>(import.levels.at(0).level);
        QCOMPARE(level.cells.size(), 7);
        QCOMPARE(hex::symmetriesOf(shapeOf(level)), 12);
        QCOMPARE(level.goal.tiles, 20);
        QTEST(level.flatTop, "isFlat");
        QCOMPARE(level.info.origin->assumed, std::vector<std::string>{"dealer"});
        QCOMPARE(filesOf(planOf({level}, game.path(), readProfile(writeProfile(*import.profile)))),
                 QStringList());
    }

    void placesGoBothWaysAndKeepTheirNeighbors() {
        forAll(200, [](Dice& dice) {
            const hex::Grid grid{static_cast<Offset>(dice.below(5)), dice.below(2) == 1, dice.below(2) == 1};
            const hex::GridPlace place{dice.below(9) - 4, dice.below(9) - 4};
            SW_CLAIM(grid.placeOf(grid.coordOf(place)) == place);
            for (const hex::GridPlace next :
                 {hex::GridPlace{place.row + 1, place.column}, {place.row, place.column + 1}})
                SW_CLAIM(std::ranges::count(hex::kDirections, grid.coordOf(next) - grid.coordOf(place)) == 1);
        });
        // With flat tops, the next row lies straight below.
        QVERIFY((hex::Grid{Offset::OddColumns, true}.coordOf({1, 0}) == hex::Coord{0, 1}));
        QVERIFY((hex::Grid{Offset::OddColumns, true, true}.coordOf({1, 0}) == hex::Coord{0, -1}));
        QVERIFY(!hex::fitGrid({{0, 0}, {1, 0}, {0, 1}, {1, 1}}));
    }

    void aGridWithStatesGoalsAndADealerGoesBack() {
        const Scratch game;
        game.write(
            "Cell.cs",
            QByteArray("enum Kind { Locked, Empty, Paid, Occupied } enum Hue { Any = -1, Red, Green, Blue }\n"
                       "class Cell { public Kind type; public List<Hue> tiles; } class Goal { public Hue "
                       "color; public int amount; }"));
        const auto text = [](const char* cells, const char* rest) {
            return assetOf(QByteArray("  grid: even-q\n  width: 2\n  height: 2\n  cells:\n") + cells + rest);
        };
        game.write("Level1.asset",
                   text("  - type: 0\n    tiles: \n  - type: 3\n    tiles: 0000000001000000\n  - type: 1\n   "
                        " tiles: \n  - type: 2\n    tiles: \n",
                        "  goals:\n  - color: -1\n    amount: 30\n  - color: 1\n    amount: 10\n  "
                        "mergeCount: 8\n  spawnColors: 0000000001000000\n"));
        const Import import = importOf(game.path(), {.fields = {{"state:2", "ad"}}});
        auto level = std::get<hex::Level>(import.levels.at(0).level);
        QVERIFY(level.cells.size() == 3 && level.rules.clearAt == 8 && level.goal.tiles == 30 &&
                level.info.origin->assumed.empty());
        QCOMPARE(level.goal.colors.at(*level.info.palette.find("green")), 10);
        const ColorId blue = *level.info.palette.intern("blue");
        for (hex::Cell& cell : level.cells)
            cell = {cell.at, cell.stack.empty() && cell.strength == 0 ? Stack{blue} : Stack()};
        level.cells.insert(level.cells.begin(), hex::Cell{{0, 0}});
        std::ranges::sort(level.cells, {}, &hex::Cell::at);
        level.goal.colors = {{blue, 5}};
        level.rules.clearAt = 6;
        level.spawn->tiers[0].colors.push_back(blue);
        QCOMPARE(exportBack(import, {level}, game.path()), QStringList());
        QCOMPARE(game.read("Level1.asset"),
                 text("  - type: 1\n    tiles: \n  - type: 1\n    tiles: \n  - type: 3\n    tiles: "
                      "02000000\n  - type: 1\n    tiles: \n",
                      "  goals:\n  - color: -1\n    amount: 30\n  - color: 2\n    amount: 5\n  mergeCount: "
                      "6\n  spawnColors: 000000000100000002000000\n"));
    }

    void oneCellWithTilesLeavesAStateAllItsMeanings() {
        const Scratch game;
        game.write("level1.json",
                   quoting("{'goal': 30, 'cells': [{'q': 0, 'r': 0, 'state': 'open', 'stack': [1, 2]},"
                           "{'q': 1, 'r': 0, 'state': 'paid', 'stack': [2, 1]},"
                           "{'q': 0, 'r': 1, 'state': 'paid', 'stack': []}]}"));
        const Import import = importLevels(ImportSources::at({game.path()}), {});
        const auto asked =
            std::ranges::find_if(import.questions, [](const auto& each) { return !each.fields.empty(); });
        QVERIFY(asked != import.questions.end());
        QCOMPARE(asked->fields.front().meanings,
                 (QStringList{"mechanic", "ad", "wood", "absent", "ice", "ignore"}));
    }

    void aShapeIsChangedInItsOwnAssetUnlessOthersUseIt() {
        const Scratch game;
        for (const char digit : {'a', 'b'})
            writeWithGuid(game, QString("Shapes/%1.asset").arg(digit),
                          assetOf("  layout: odd-r\n  width: 3\n  height: 3\n  mask: 000101010101000101\n")
                              .replace("0123", "7777"),
                          digit);
        for (int number = 0; const char digit : {'a', 'b', 'b'})
            game.write(QString("Stage%1.asset").arg(++number),
                       assetOf("  goal: 10\n  colors: 0100000002000000\n  shape: {fileID: 11400000, guid: " +
                               QByteArray(32, digit) + ", type: 2}\n"));
        const Import import = importOf(game.path());
        std::vector<Level> levels = levelsOf(import);
        QCOMPARE(levels.size(), 3);
        std::get<hex::Level>(levels[0]).cells.pop_back();
        QCOMPARE(filesOf(planOf(levels, game.path(), import.profile)), QStringList{"Shapes/a.asset"});
        exportBack(import, levels, game.path());
        QVERIFY(game.read("Shapes/a.asset").endsWith("mask: 000101010101000100\n"));
        std::get<hex::Level>(levels[1]).cells.pop_back();
        QVERIFY(exportBack(import, levels, game.path())
                    .value(0)
                    .endsWith("Shapes/b.asset, which other levels use too."));
    }

    void goalsInATableAndStacksThatAreLeftOutGoBack() {
        const Scratch game;
        const QByteArray board = quoting(
            "{'cells': [{'q': 0, 'r': 0, 'pile': {'ids': [1, 2]}}, {'q': 1, 'r': 0, 'pile': null}, {'q': 0, "
            "'r': 1, 'pile': null}]}");
        for (const char* file : {"Board_1.txt", "Board_2.txt"}) game.write(file, board);
        game.write("LevelGoals.json", quoting("[{'level': 2, 'goal': 35}, {'level': 1, 'goal': 20}]"));
        const Import import = importOf(game.path());
        std::vector<Level> levels = levelsOf(import);
        auto& second = std::get<hex::Level>(levels.at(1));
        QCOMPARE(second.goal.tiles, 35);
        second.goal.tiles = 12;
        std::swap(second.cells[0].stack, second.cells[1].stack);
        levels.push_back(levels[0]);
        infoOf(levels[2]).id = "new";
        QVERIFY(exportBack(import, levels, game.path()).value(0).endsWith("added at place 3."));
        QCOMPARE(game.read("LevelGoals.json"),
                 quoting("[{'level': 2, 'goal': 12}, {'level': 1, 'goal': 20}, {'level': 3, 'goal': 20}]"));
        QCOMPARE(game.read("Board_2.txt"),
                 quoting("{'cells': [{'q': 0, 'r': 0, 'pile': null}, {'q': 1, 'r': 0, 'pile': {'ids': [1, "
                         "2]}}, {'q': 0, 'r': 1, 'pile': null}]}"));
        QCOMPARE(game.read("Board_3.txt"), board);

        QFile::remove(game.path("LevelGoals.json"));
        game.write("goals.csv", QByteArray("Level;Target score\n1;40\n2;50\n"));
        const std::vector<Level> again = levelsOf(importOf(game.path()));
        QCOMPARE(std::get<hex::Level>(again.at(1)).goal.tiles, 50);
        QCOMPARE(infoOf(again.at(2)).origin->assumed, (std::vector<std::string>{"goal", "dealer"}));
    }

    void cellsThatAPrefabPlacesAreReadAndLeftAlone() {
        const Scratch game;
        QByteArray prefab =
            "%YAML 1.1\n--- !u!4 &9\nTransform:\n  m_LocalRotation: {x: 0, y: 0.7071068, z: 0, w: "
            "0.7071068}\n  m_Father: {fileID: 0}\n";
        for (int id = 10; const hex::Coord at : hex::hexagon(1)) {
            prefab += "--- !u!1001 &" + QByteArray::number(++id) +
                      "\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {fileID: 9}\n    "
                      "m_Modifications:\n";
            for (const auto& [axis, value] : {std::pair("x", centerOf(at).x), {"z", centerOf(at).y}})
                prefab += QByteArray("    - target: {fileID: 5}\n      propertyPath: m_LocalPosition.") +
                          axis + "\n      value: " + QByteArray::number(value) + "\n";
            prefab +=
                "  m_SourcePrefab: {fileID: 1, guid: " + QByteArray(32, at == hex::Coord() ? 'b' : 'c') +
                "}\n";
        }
        writeWithGuid(game, "Board.prefab", prefab, 'd');
        game.write("Round1.asset", assetOf("  targetScore: 20\n  board: {fileID: 100, guid: " +
                                           QByteArray(32, 'd') + ", type: 3}\n"));
        const Import import = importOf(game.path());
        QCOMPARE(import.levels.size(), 1);
        auto level = std::get<hex::Level>(import.levels[0].level);
        // The middle cell is of another prefab.
        QCOMPARE(level.cells.size(), 7U);
        QCOMPARE(importLevels(ImportSources::at({game.path()}), {}).questions.back().fields.at(0).name,
                 "otherObject");
        // Its parent turns the pointy board by a quarter.
        QVERIFY(level.flatTop && hex::symmetriesOf(shapeOf(level)) == 12);
        level.goal.tiles = 10;
        QCOMPARE(filesOf(planOf({level}, game.path(), import.profile)), QStringList{"Round1.asset"});
        level.cells.pop_back();
        QVERIFY(exportBack(import, {level}, game.path()).value(0).contains("board's shape"));
    }

    void whatIsAssumedIsNeverProvenUnsolvable() {
        const Scratch game;
        game.write(
            "level1.json",
            quoting(
                "{'goal': 500, 'cells': [{'q': 0, 'r': 0, 'stack': [1]}, {'q': 1, 'r': 0, 'stack': []}]}"));
        Import import = importOf(game.path());
        for (const bool assumesDealer : {true, false}) {
            import.profile->assumesDealer = assumesDealer;
            Level level = importOf(game.path(), {.profile = import.profile}).levels.at(0).level;
            QCOMPARE(solve(level).status, SolveStatus::Unknown);
            infoOf(level).origin.reset();
            QCOMPARE(solve(level).status, SolveStatus::Unsolvable);
        }
        auto level = std::get<hex::Level>(import.levels.at(0).level);
        level.spawn->tiers[0].maxHeight = 3;
        QVERIFY(exportBack(import, {level}, game.path()).join("").contains("do not hold its dealer"));
    }

    void constantsStandInForFields() {
        const Scratch game;
        game.write("a.json", quoting("{'score': 30}"));
        const Profile profile =
            readProfile(quoting("{'format': 2, 'kind': 'hex', 'fields': {'goal': 'score'}, 'constants': "
                                "{'radius': 2, 'tierColors': ['red', 'teal'], 'tierMost': 4}}")
                            .toStdString());
        const auto level = std::get<hex::Level>(
            importOf(game.path(), {.profile = readProfile(writeProfile(profile))}).levels.at(0).level);
        QVERIFY(level.cells.size() == 19 && level.goal.tiles == 30 && level.spawn->tiers[0].maxHeight == 4);
        QCOMPARE(wordsFor(level.spawn->tiers[0].colors, level.info.palette), "red teal");
    }

    void aHexFileIsNeverReadAsASortLevel() {
        QVERIFY(
            wordsIn(
                quoting(
                    "{'targetScore': 20, 'cells': [{'tiles': [1, 2]}, {'tiles': [2, 1]}, {'tiles': []}]}"))
                .contains("no coordinates"));
    }
};

SW_SUITE(HexGamesTest);
#include "hex_games_test.moc"
