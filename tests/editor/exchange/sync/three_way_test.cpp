#include "base/outline.h"
#include "level/level_format.h"
#include "made_up_game.h"
#include "support/files/level_file.h"
#include "support/files/text_file.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

void editInGame(MadeUpGame& game, int place, const BoardCode& board) {
    std::vector<MadeUpGame::Stage> stages = game.load();
    stages.at(place).board = board;
    game.save(stages);
}

Outcome runSync(const QStringList& arguments) {
    return runProgram("stackwright-cli", arguments);
}

void copyInto(const Scratch& scratch, const QString& folder) {
    const QMap<QString, QByteArray> files = contentsOf(folder);
    for (auto file = files.begin(); file != files.end(); ++file) scratch.write(file.key(), file.value());
}

}  // namespace

class ThreeWayTest : public QObject {
    Q_OBJECT

private slots:

    void aLevelThatTheGameChangedKeepsWhatThePackKnowsOfIt() {
        MadeUpGame game(MadeUpGame::Array, someBoards("012"));
        PackDesk pack(game.files.path());
        LevelInfo& info = infoOf(pack.at(1));
        info.review.note = "Too easy";
        info.extra["designerComment"] = "\"mine\"";
        const std::string id = info.id;
        const std::string file = pack.manifest.levels[1];
        pack.add(2, someBoards("7")[0]);
        pack.manifest.variants[pack.manifest.levels[2]] = {file};
        // Moved and edited at once, in a game without GUIDs.
        game.save({{someBoards("5")[0]}, {someBoards("0")[0]}, {someBoards("2")[0], 20}, {"0021/1221/2100"}});

        QVERIFY(pack.send().notes.join("").contains("the game changed it"));
        QCOMPARE(game.play().back(), "0021/1221/2100");
        pack.fetch();
        QCOMPARE(pack.boards(), someBoards("502") << "0021/1221/2100" << someBoards("7"));
        const LevelInfo& now = infoOf(pack.at(3));
        QVERIFY(now.id == id && now.review.note == "Too easy" && now.extra.contains("designerComment"));
        QCOMPARE(pack.manifest.variants.begin()->second.parent, file);
    }

    void aFieldThatIsNotMappedConflictsOnlyWithADeletion() {
        MadeUpGame game(MadeUpGame::NumberedFiles, someBoards("012"));
        PackDesk pack(game.files.path());
        std::vector<MadeUpGame::Stage> stages = game.load();
        stages[0].gold = stages[1].gold = 500;
        game.save(stages);
        pack.edit(0, someBoards("5")[0]);
        pack.remove(1);
        QCOMPARE(pack.send().conflicts.size(), 1);
        pack.send(Winner::Game);
        QVERIFY(game.play() == someBoards("512") && game.load()[0].gold == 500);
    }

    void bothSidesMovingLevelsIsAConflict() {
        MadeUpGame game(MadeUpGame::AssetList, someBoards("0123"));
        PackDesk pack(game.files.path());
        std::vector<MadeUpGame::Stage> stages = game.load();
        std::swap(stages[2], stages[3]);
        game.save(stages);
        pack.move(0, 1);
        QVERIFY(pack.send().isBlocked);
        QVERIFY(pack.fetch().conflicts.size() == 1 && pack.boards() == someBoards("1023"));
        QVERIFY(pack.send().isBlocked);
        pack.fetch(Winner::Game);
        QVERIFY(pack.boards() == someBoards("0132") && filesOf(pack.send()).empty());
    }

    void aHexLevelKeepsTheDealerThatTheGameLacks() {
        const Scratch game;
        const QByteArray board = quoting(
            "{'goal': 20, 'cells': [{'q': 0, 'r': 0, 'stack': [1, 2]}, {'q': 1, 'r': 0, 'stack': []}, {'q': "
            "0, 'r': 1, 'stack': []}]}");
        game.write("level1.json", board);
        PackDesk pack(game.path());
        std::get<hex::Level>(pack.at(0)).spawn->tiers[0].maxHeight = 9;
        infoOf(pack.at(0)).origin->assumed.clear();
        const SyncPlan plan = planExport(pack.request());
        pack.records = {plan.record};
        game.write("level1.json", QByteArray(board).replace("20", "30"));
        pack.fetch();
        const auto& level = std::get<hex::Level>(pack.at(0));
        QVERIFY(level.goal.tiles == 30 && level.spawn->tiers[0].maxHeight == 9 &&
                level.info.origin->assumed.empty());
    }

    void whatNewLevelsLoseIsSaidOnce() {
        const Scratch game;
        for (const char* file : {"level1.json", "level2.json"}) {
            game.write(
                file,
                quoting("{'goal': 20, 'cells': [{'q': 0, 'r': 0, 'stack': [1, 2, 3, 4, 5]}, {'q': 1, 'r': 0, "
                        "'stack': []}, {'q': 0, 'r': 1, 'stack': []}]}"));
        }
        const Scratch pack;
        runProgram("stackwright-cli",
                   {"import", game.path(), "--out", pack.path(), "--rules", "{}", "--bottom-first"});
        QCOMPARE(runProgram("stackwright-cli", {"fill", pack.path(), "--count", "3", "--write"}).exit, 0);
        const Outcome outcome =
            runProgram("stackwright-cli",
                       {"export", pack.path(), "--profile", pack.path("profile.json"), "--out", game.path()});
        const QString said = outcome.output + outcome.errors;
        QVERIFY2(said.count("its seed") == 1 && said.contains("and 2 more: the game's files"),
                 qPrintable(said));
    }

    void aNewLevelGetsItsGoalWhereItsModelCountsNoTiles() {
        for (const QByteArray goals :
             {"{'type': 'any', 'count': 0}", "{'type': 'any', 'count': 0}, {'type': 'red', 'count': 9}"}) {
            const Scratch game;
            for (const char* file : {"level1.json", "level2.json"}) {
                game.write(file, quoting("{'goals': [" + goals +
                                         "], 'cells': [{'q': 0, 'r': 0, 'stack': ['red', 'blue', "
                                         "'green', 'pink', 'amber']}, {'q': 1, 'r': 0, 'stack': []}, {'q': "
                                         "0, 'r': 1, 'stack': []}]}"));
            }
            const QByteArray untouched = game.read("level1.json");
            const Scratch pack;
            runProgram("stackwright-cli",
                       {"import", game.path(), "--out", pack.path(), "--rules", "{}", "--bottom-first"});
            QCOMPARE(runProgram("stackwright-cli", {"fill", pack.path(), "--count", "1", "--write"}).exit, 0);
            const Outcome outcome = runProgram(
                "stackwright-cli",
                {"export", pack.path(), "--profile", pack.path("profile.json"), "--out", game.path()});
            QVERIFY2(outcome.exit == 0, qPrintable(outcome.errors));
            const PackListing listing = listPack(pack.path());
            const int tiles =
                std::get<hex::Level>(loadLevel(listing.pathOf(listing.manifest.levels.back()))).goal.tiles;
            QVERIFY2(
                game.read("level3.json").contains(quoting("'any', 'count': " + QByteArray::number(tiles))),
                game.read("level3.json"));
            QCOMPARE(game.read("level1.json"), untouched);
        }
    }

    void theCommandsLeaveAConflictUntilTheyAreTold() {
        MadeUpGame game(MadeUpGame::NumberedFiles, someBoards("012"));
        const Scratch desk;
        const QString pack = desk.path("pack");
        QCOMPARE(runSync({"import", game.files.path(), "--out", pack, "--move", "run", "--win", "full",
                          "--bottom-first"})
                     .exit,
                 0);
        const QStringList send{"export",         pack, "--profile", pack + "/profile.json", "--out",
                               game.files.path()};
        const QStringList fetch{"import", game.files.path(), "--update", pack, "--json"};
        desk.write("pack/levels/001.json", levelOfCode(someBoards("5")[0]));
        editInGame(game, 0, someBoards("6")[0]);
        editInGame(game, 2, someBoards("7")[0]);

        const auto before = contentsOf(game.files.path());
        QCOMPARE(runSync(send + QStringList{"--force"}).exit, 1);
        QCOMPARE(contentsOf(game.files.path()), before);
        const auto packBefore = contentsOf(pack);
        QCOMPARE(runSync(fetch + QStringList{"--dry-run"}).exit, 1);
        QCOMPARE(contentsOf(pack), packBefore);
        const Outcome taken = runSync(fetch);
        QVERIFY(taken.exit == 1 && taken.errors.contains("both changed it") && taken.lines().size() == 1);
        QCOMPARE(taken.lines()[0]["change"], "edited");
        QCOMPARE(codeOf(loadLevel(pack + "/levels/003.json")), someBoards("7")[0]);
        QCOMPARE(runSync(send + QStringList{"--prefer", "pack"}).exit, 0);
        QCOMPARE(game.play(), someBoards("517"));
        QVERIFY(runSync(fetch).exit == 0 && runSync({"validate", pack}).exit == 0);
    }

    void ourOwnExportComesBackAsItWasExported_data() {
        QTest::addColumn<bool>("isJson");
        QTest::newRow("assets") << false;
        QTest::newRow("JSON") << true;
    }

    void ourOwnExportComesBackAsItWasExported() {
        QFETCH(const bool, isJson);
        const Scratch game;
        PackDesk pack(game.path(), someBoards("0123456"), isJson ? ExportTarget::Json : ExportTarget::Unity);
        pack.send();
        const QString last = isJson ? "Level_007.json" : "Level_007.asset";
        const QByteArray leftOver = game.read(last);
        const std::vector<std::string> files = pack.manifest.levels;
        pack.manifest.chapters = {
            {.name = "Dawn", .recipe = {.hardEvery = 2}, .levels = {files[0], files[2]}},
            {.name = "Noon", .levels = {files[3]}},
            {.name = "Dailies", .isSideTrack = true, .levels = {files[4], files[5]}}};
        pack.manifest.variants[files[1]] = {files[0], 5};
        pack.remove(6);
        infoOf(pack.at(0)).extra["designerComment"] = "\"secret\"";
        std::get<sort::Level>(pack.at(0)).containers[0].extra["why"] = "\"secret\"";
        pack.send();
        QVERIFY(!QFileInfo::exists(game.path(last)) && !QFileInfo::exists(game.path(last + ".meta")));
        for (const QByteArray& bytes : contentsOf(game.path())) QVERIFY(!bytes.contains("secret"));

        game.write(last, leftOver);
        PackDesk again(game.path());
        QCOMPARE(again.boards(), pack.boards());
        const auto shapeOf = [](const PackManifest& manifest) {
            std::vector<std::tuple<std::string, std::string, bool, Tag, int>> shape;
            for (const Slot& slot : outlineOf(manifest)) {
                const Chapter& chapter = manifest.chapters[slot.chapter];
                shape.emplace_back(
                    slot.label(), chapter.name, chapter.isSideTrack, slot.tag,
                    slot.parent ? manifest.variants.at(manifest.levels[shape.size()]).afterLosses : 0);
            }
            return shape;
        };
        QVERIFY(shapeOf(again.manifest) == shapeOf(pack.manifest));
        QCOMPARE(filesOf(again.send()), QStringList());
    }

    void anEditInTheInspectorSurvivesAnExportThatMovesIt() {
        const Scratch game;
        PackDesk pack(game.path(), someBoards("012"), ExportTarget::Unity);
        pack.send();
        game.write("Level_002.asset", game.read("Level_002.asset").replace("moveLimit: 0", "moveLimit: 90"));
        game.write("Level_003.asset", game.read("Level_003.asset") + "  gold: 5\n");
        game.write("ColorPalette.asset", game.read("ColorPalette.asset").replace("skin: 0", "skin: 2"));
        pack.remove(0);
        pack.send();
        QVERIFY(game.read("Level_001.asset").contains("moveLimit: 90") &&
                game.read("Level_001.asset").contains("levelNumber: 1\n"));
        QVERIFY(game.read("Level_002.asset").endsWith("  gold: 5\n") &&
                game.read("ColorPalette.asset").contains("skin: 2"));
        pack.fetch();
        QCOMPARE(infoOf(pack.at(0)).moveLimit, 90);
    }

    void anotherPacksExportIsNotReplacedUnasked() {
        const Scratch game;
        PackDesk(game.path(), someBoards("01"), ExportTarget::Unity).send();
        PackDesk other(game.path(), someBoards("2"), ExportTarget::Unity);
        QVERIFY(other.send().isBlocked);
        other.send(Winner::Pack);
        QCOMPARE(PackDesk(game.path()).boards(), someBoards("2"));
        QDir(game.path()).removeRecursively();
        other.send();
        QCOMPARE(PackDesk(game.path()).boards(), someBoards("2"));
    }

    void aRecordThatGitCouldNotMergeStillOpens() {
        MadeUpGame game(MadeUpGame::Array, someBoards("01"));
        const Scratch desk;
        const PackListing pack{.folder = desk.path()};
        const SyncRecord record = PackDesk(game.files.path()).records.at(0);
        saveRecord(pack, record);
        const QString file = "sync/" + loadRecords(pack).at(0).name;
        QList<QByteArray> lines = desk.read(file).split('\n');
        QByteArray& line = lines[lines.size() - 4];
        line = "<<<<<<< HEAD\n" + line + "\n=======\n" + line + ",\n" + line + "\n>>>>>>> main";
        desk.write(file, lines.join('\n'));
        QVERIFY(loadRecords(pack).at(0).levels == record.levels);
    }

    void anInterruptedExportIsUndoneAtAnyPoint() {
        struct Killed {};
        MadeUpGame game(MadeUpGame::NumberedFiles, someBoards("0123"));
        PackDesk pack(game.files.path());
        pack.remove(0);
        const auto before = contentsOf(game.files.path());
        const SyncPlan plan = planExport(pack.request());
        const std::vector<FileChange> changes(plan.changes.begin(), plan.changes.end());
        for (std::size_t steps = 1; steps <= 2 * changes.size(); ++steps) {
            std::size_t left = steps;
            const auto die = [&] {
                if (--left == 0) throw Killed();
            };
            QVERIFY_THROWS_EXCEPTION(Killed, changeAllOrNone(plan.folder, changes, die));
            QVERIFY(contentsOf(game.files.path()) != before);
            QVERIFY(pack.fetch().changes.empty());
            QCOMPARE(contentsOf(game.files.path()), before);
        }
        pack.send();
        QCOMPARE(game.play(), someBoards("123"));
    }

    void anExportThatCannotFinishChangesNothing() {
        MadeUpGame game(MadeUpGame::NumberedFiles, someBoards("012"));
        PackDesk pack(game.files.path());
        pack.move(0, 2);
        SyncPlan plan = planExport(pack.request());
        const auto before = contentsOf(game.files.path());
        plan.write("ProjectSettings/ProjectVersion.txt/in-a-file", "text");
        QVERIFY_THROWS_EXCEPTION(FileError, plan.carryOut());
        QCOMPARE(contentsOf(game.files.path()), before);

        plan = planExport(pack.request());
        editInGame(game, 2, someBoards("5")[0]);
        QVERIFY_THROWS_EXCEPTION(FileError, plan.carryOut());
        QCOMPARE(game.play(), someBoards("015"));
    }

    /// Release 2 had added a level, and renumbered the others without moving their files.
    void aGameThatRelease2ExportedToIsPutInOrder() {
        const Scratch desk;
        copyInto(desk, fixturePath("releases/2/games/renumbered"));
        for (int round = 0; round < 2; ++round) {
            const Outcome outcome = runSync({"export", desk.path("pack"), "--profile",
                                             desk.path("pack/profile.json"), "--out", desk.path("game")});
            QVERIFY2(outcome.exit == 0, qPrintable(outcome.errors));
        }
        QCOMPARE(PackDesk(desk.path("game")).boards(), someBoards("0251"));
        QVERIFY(desk.read("game/Assets/Levels/Level_3.json").contains(quoting("'levelNumber': 3")));
        QCOMPARE(desk.read("game/stackwright-stars.json").count("Assets/Levels/"), 4);
    }

    void aPackOfRelease2LeavesATeammatesEditAlone() {
        const Scratch desk;
        copyInto(desk, fixturePath("releases/2/games/renumbered"));
        const QString file = "game/Assets/Levels/Level_1.json";
        const QByteArray edited = desk.read(file).replace("[], []", "[], [], []");
        desk.write(file, edited);
        QCOMPARE(runSync({"export", desk.path("pack"), "--profile", desk.path("pack/profile.json"), "--out",
                          desk.path("game")})
                     .exit,
                 0);
        QCOMPARE(desk.read(file), edited);
        QCOMPARE(runSync({"import", desk.path("game"), "--update", desk.path("pack")}).exit, 0);
        QCOMPARE(std::get<sort::Level>(loadLevel(desk.path("pack/levels/001.json"))).containers.size(), 6);
    }
};

SW_SUITE(ThreeWayTest);
#include "three_way_test.moc"
