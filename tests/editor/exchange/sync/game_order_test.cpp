#include "base/outline.h"
#include "made_up_game.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

QByteArray tubesWith(const QByteArray& more) {
    return quoting("{" + more +
                   "'tubes': [['red', 'blue', 'red', 'blue'], ['blue', 'red', 'blue', 'red'], [], []]}");
}

QByteArray listOf(const QByteArray& digits) {
    QByteArray list = "  levels:\n";
    for (const char digit : digits)
        list += "  - {fileID: 4900000, guid: " + QByteArray(32, digit) + ", type: 3}\n";
    return assetOf(list);
}

/// A world of three and two dailies, each counted from 0.
void writeTwoSeries(const Scratch& game) {
    for (const auto& [series, count] : {std::pair("Daily/Day", 2), {"World/Level", 3}}) {
        for (int number = 1; number <= count; ++number)
            game.write(QString("%1_%2.json").arg(series).arg(number),
                       tubesWith(QString("'index': %1, 'title': '%2 %3', 'gold': %4, ")
                                     .arg(number - 1)
                                     .arg(QString(series).section('/', 1))
                                     .arg(number)
                                     .arg(count * 10 + number)
                                     .toUtf8()));
    }
}

}  // namespace

class GameOrderTest : public QObject {
    Q_OBJECT

private slots:

    void theGamePlaysWhatThePackSays_data() {
        QTest::addColumn<int>("kind");
        for (int kind = 0; kind < MadeUpGame::Kinds; ++kind) QTest::addRow("%d", kind) << kind;
    }

    void theGamePlaysWhatThePackSays() {
        QFETCH(const int, kind);
        MadeUpGame game(static_cast<MadeUpGame::Kind>(kind), someBoards("01234"));
        const std::vector<MadeUpGame::Stage> before = game.load();
        PackDesk pack(game.files.path());
        QVERIFY(pack.send().changes.empty());
        pack.remove(3);
        pack.move(2, 1);
        pack.edit(0, someBoards("5")[0]);
        pack.add(3, someBoards("6")[0], "Level 99");
        pack.add(5, someBoards("7")[0], "Finale");
        const SyncPlan plan = pack.send();
        QCOMPARE(plan.refusals, QStringList());
        QCOMPARE(game.play(), someBoards("521647"));
        QStringList words = plan.notes;
        for (const ExportPlan::Change& change : plan.changes) words << change.details;
        QVERIFY2(words.join('\n').contains("“Level 4”: removed from place 4"), qPrintable(words.join('\n')));

        const std::vector<MadeUpGame::Stage> after = game.load();
        QVERIFY(after[1].gold == before[2].gold && after[1].guid == before[2].guid);
        QVERIFY(kind <= MadeUpGame::Keys ||
                (after[3].guid != after[5].guid &&
                 std::ranges::count(before, after[3].guid, &MadeUpGame::Stage::guid) == 0));
        QVERIFY(pack.send().changes.empty());
        QCOMPARE(PackDesk(game.files.path()).boards(), someBoards("521647"));

        for (int count = 0; count < 3; ++count) pack.remove(0);
        pack.send();
        QCOMPARE(game.play(), someBoards("647"));
    }

    void levelsThatTheListLeavesOutDisplaceNone() {
        const Scratch game;
        for (const char digit : QByteArray("1234"))
            writeWithGuid(game, QString("Assets/Levels/a%1.json").arg(digit),
                          tubesWith(QByteArray("'gold': ") + digit + ", "), digit);
        for (int number = 1; number < 9; ++number)
            game.write(QString("Assets/Resources/Old/level%1.json").arg(number),
                       tubesWith("").replace("tubes", "bottles"));
        game.write("Assets/Campaign.asset", listOf("314"));
        game.write("Assets/Featured.asset", listOf("1"));
        const Import import = importOf(game.path());
        QCOMPARE(import.levels.size(), 3);
        QVERIFY(import.levels[0].path.endsWith("a3.json") &&
                import.profile->paths.at(Role::Containers) == "tubes");
        QCOMPARE(importOf(game.path(), {.sets = QStringList{"Unlisted"}}).levels.size(), 9);
        QCOMPARE(importOf(game.path("Assets/Levels")).levels.size(), 3);

        game.write("Assets/Load.cs",
                   QByteArray(R"(class L { object At(int n) => Resources.Load("Old/level" + n); })"));
        QCOMPARE(importOf(game.path()).levels.size(), 11);
    }

    void aLevelThatComesBackTakesUpItsOldFile() {
        MadeUpGame game(MadeUpGame::AssetList, someBoards("012"));
        const QByteArray guid = game.load()[1].guid;
        PackDesk pack(game.files.path());
        const PackManifest whole = pack.manifest;
        pack.remove(1);
        pack.send();
        pack.manifest = whole;
        pack.send();
        QVERIFY(game.play() == someBoards("012") && game.load()[1].guid == guid);
    }

    void anOrderThatIsNotKnownIsNeverRenumbered_data() {
        QTest::addColumn<bool>("hasScenes");
        QTest::newRow("names that do not count") << false;
        QTest::newRow("a scene for each level") << true;
    }

    void anOrderThatIsNotKnownIsNeverRenumbered() {
        QFETCH(const bool, hasScenes);
        const Scratch game;
        for (const auto& [name, digit] : {std::pair("frost", '1'), {"thaw", '2'}, {"bloom", '3'}}) {
            writeWithGuid(game, "Assets/" + (hasScenes ? QString("level") + digit : name) + ".json",
                          tubesWith(QByteArray("'level': ") + digit + ", "), digit);
            if (hasScenes)
                game.write(
                    QString("Assets/%1.unity").arg(name),
                    assetOf("  level: {fileID: 4900000, guid: " + QByteArray(32, digit) + ", type: 3}\n"));
        }
        for (int change = 0; change < 3; ++change) {
            PackDesk pack(game.path());
            change == 0 ? pack.move(0, 1) : change == 1 ? pack.remove(0) : pack.add(1, "0101/1010");
            const SyncPlan plan = pack.send();
            QVERIFY(plan.isBlocked && plan.refusals.join("").contains("not known where the game keeps"));
        }
        PackDesk pack(game.path());
        pack.edit(0, "0011/1100");
        QCOMPARE(filesOf(pack.send()).size(), 1);
    }

    void aLevelGoesIntoTheSeriesOfItsChapter() {
        const Scratch game;
        writeTwoSeries(game);
        PackDesk pack(game.path());
        QVERIFY(pack.manifest.chapters.size() == 2 && pack.manifest.chapters[1].isSideTrack);
        QVERIFY(pack.send().changes.empty());
        pack.add(5, "0011/1100");
        pack.add(3, "0001/1110");
        pack.send();
        QVERIFY(game.read("Daily/Day_3.json").contains(quoting("'index': 2, 'title': 'Day 3'")));
        QVERIFY(game.read("World/Level_4.json").contains(quoting("'index': 3, 'title': 'Level 4'")));

        // The first daily becomes the second level.
        pack.move(4, 1);
        QCOMPARE(pack.send().refusals, QStringList());
        QVERIFY(
            game.read("World/Level_2.json").contains(quoting("'index': 1, 'title': 'Level 2', 'gold': 21")));
        QVERIFY(game.read("Daily/Day_1.json").contains(quoting("'index': 0, 'title': 'Day 1', 'gold': 22")));
        QVERIFY(!QFileInfo::exists(game.path("Daily/Day_3.json")) && pack.send().changes.empty());
    }

    void twoPacksKeepEachOthersStarsAndLevels() {
        const Scratch game;
        writeTwoSeries(game);
        game.write("stackwright-stars.json", quoting("{'levels': []}"));
        PackDesk dailies(game.path(), {.sets = QStringList{"Daily"}});
        PackDesk world(game.path(), {.sets = QStringList{"World"}});
        dailies.add(2, "0011/1100");
        infoOf(dailies.at(0)).stars.two = 77;
        infoOf(world.at(0)).stars.two = 88;
        for (int round = 0; round < 3; ++round) {
            QCOMPARE(dailies.send().changes.empty(), round > 0);
            QCOMPARE(world.send().changes.empty(), round > 0);
        }
        QCOMPARE(QDir(game.path("Daily")).entryList(QDir::Files).size(), 3);
        const QByteArray stars = game.read("stackwright-stars.json");
        QVERIFY(stars.count("\"file\"") == 6 && stars.contains(": 77,") && stars.contains(": 88,"));
        QVERIFY(world.fetch().changes.empty());
    }

    void aNewStarsFileLiesBesideTheLevels() {
        MadeUpGame game(MadeUpGame::NumberedFiles, someBoards("01"));
        PackDesk pack(game.files.path());
        pack.move(0, 1);
        pack.send();
        QVERIFY(game.files.read("Assets/Levels/stackwright-stars.json")
                    .contains(quoting("'file': 'Level_01.json'")));
        QVERIFY(QFile::exists(game.files.path("Assets/Levels/stackwright-stars.json.meta")));
        QCOMPARE(QDir(game.files.path()).entryList(QDir::Files | QDir::Hidden), QStringList());
    }

    void aNewLevelHasNothingOfAnothersBoard() {
        const Scratch game;
        for (int number = 1; number <= 3; ++number) {
            const QByteArray last = number == 3 ? "true" : "false";
            game.write(
                QString("level%1.json").arg(number),
                quoting("{'uid': 'x" + QByteArray(number, 'k') + "', 'par': 40, 'tip': '" +
                        QByteArray(number / 3, '!') + "', 'walkthrough': [[0, 2], [" +
                        QByteArray::number(number) +
                        ", 0]], 'tubes': ["
                        "{'balls': ['red', 'blue', 'red', 'blue'], 'veil': [" +
                        last +
                        ", false, false, false]},"
                        "{'balls': ['blue', 'red', 'blue', 'red'], 'veil': [false, false, false, false]},"
                        "{'balls': [], 'veil': []}, {'balls': [], 'veil': []}]}"));
        }
        PackDesk pack(game.path());
        pack.profile->paths.erase(Role::Solution);
        pack.profile->unsupported.clear();
        infoOf(pack.at(2)).unsupported.clear();
        infoOf(pack.at(2)).solution.reset();
        pack.add(3, "0101/1010");
        QCOMPARE(pack.send().refusals.join(""), "");
        const QByteArray added = game.read("level4.json");
        QVERIFY2(added.contains(quoting("'par': 7, 'tip': '', 'walkthrough': [], ")) &&
                     !added.contains("true") && !added.contains("\"xk"),
                 added);
        QCOMPARE(added.count("false"), 8);
    }

    void aSolutionThatCannotBeRenewedIsLeftOutOfANewLevel() {
        const Scratch game;
        game.write(
            "level1.json",
            quoting(
                "{'tubes': [['red', 'red', 'red'], ['blue', 'blue', 'blue', 'red'], ['blue'], []], 'steps': "
                "[{'from': 1, 'to': 0, 'ball': 1}, {'from': 2, 'to': 1, 'ball': 2}]}"));
        PackDesk pack(game.path());
        QVERIFY(infoOf(pack.at(0)).solution);
        pack.add(1, "0011/1100");
        QCOMPARE(pack.send().refusals.join(""), "");
        QVERIFY2(game.read("level2.json").endsWith(quoting("'steps': []}")), game.read("level2.json"));
    }

    void aNewLevelsPiecesKeepIdsThatTellThemApart() {
        const Scratch game;
        QByteArrayList birds;
        for (int bird = 0; bird < 8; ++bird)
            birds << QString("{'id': %1, 'color': '%2', 'branch': %3, 'slot': %4}")
                         .arg(bird == 4 ? 2 : bird + 1)
                         .arg(bird % 2 == 0 ? "red" : "blue")
                         .arg(bird / 4 + 1)
                         .arg(bird % 4 + 1)
                         .toUtf8();
        game.write("Level1.json", quoting("{'branchCount': 4, 'birds': [" + birds.join(", ") + "]}"));
        PackDesk pack(game.path());
        pack.add(1, "0011/1100");
        std::get<sort::Level>(pack.at(1)).rules = std::get<sort::Rules>(pack.profile->rules);
        QCOMPARE(pack.send().refusals.join(""), "");
        QVERIFY(game.read("Level2.json").contains(quoting("'id': 8")));
    }

    void aTablesRowsFollowTheirLevels() {
        const Scratch game;
        for (int number = 1; number <= 3; ++number)
            game.write(QString("Board_%1.json").arg(number),
                       quoting("{'cells': [{'q': 0, 'r': 0, 'stack': [1]}, {'q': 1, 'r': 0, 'stack': []}, "
                               "{'q': 0, 'r': " +
                               QByteArray::number(number) + ", 'stack': []}]}"));
        game.write("LevelGoals.json",
                   quoting("[{'level': 1, 'goal': 10}, {'level': 2, 'goal': 20}, {'level': 3, 'goal': 30}]"));
        PackDesk pack(game.path());
        pack.remove(0);
        pack.move(0, 1);
        planExport(pack.request()).carryOut();
        QCOMPARE(game.read("LevelGoals.json"),
                 quoting("[{'level': 1, 'goal': 30}, {'level': 2, 'goal': 20}]"));
    }

    void aLevelThatSomethingPointsAtIsNotRemoved() {
        MadeUpGame game(MadeUpGame::NumberedFiles, someBoards("0123"));
        game.files.write("Assets/Tutorial.asset",
                         assetOf("  level: {fileID: 4900000, guid: " + game.load()[0].guid + ", type: 3}\n"));
        PackDesk pack(game.files.path());
        pack.remove(0);
        QVERIFY(pack.send().refusals.join("").contains("Assets/Tutorial.asset points at it"));
    }
};

SW_SUITE(GameOrderTest);
#include "game_order_test.moc"
