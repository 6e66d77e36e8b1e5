#include <QDirIterator>
#include <QProcess>

#include "../import/imported.h"
#include "exchange/mapping/game_project.h"
#include "support/fixtures.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

void exportTo(const Scratch& game, const QString& folder) {
    const ExportPlan plan = planOf({sortLevel(2, "AB/BA/-")}, game.path(folder));
    QCOMPARE(plan.refusals, QStringList());
    plan.carryOut();
}

QStringList filesIn(const Scratch& game, const QString& pattern) {
    QStringList files;
    for (QDirIterator found(game.path(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();)
        files << QDir(game.path()).relativeFilePath(found.next());
    return files;
}

QByteArray guidOf(const Scratch& game, const QString& file) {
    return QByteArray::fromStdString(guidIn(game.read(file + ".meta").toStdString()));
}

/// Unity compiles all scripts of a project together.
QString compilerErrorsIn(const Scratch& game) {
    QProcess compiler;
    compiler.setWorkingDirectory(game.path());
    compiler.setProcessChannelMode(QProcess::MergedChannels);
    compiler.start("mcs",
                   QStringList{"-target:library", "-out:game.dll", fixturePath("capi/UnityStandIns.cs")} +
                       filesIn(game, "*.cs"));
    return compiler.waitForFinished(120'000) && compiler.exitCode() == 0 ? "" : "mcs: " + compiler.readAll();
}

}  // namespace

class ProjectScriptsTest : public QObject {
    Q_OBJECT

private slots:

    void twoExportsShareOneSetOfScripts() {
        const Scratch game;
        exportTo(game, "Assets/World1");
        sort::Level level = sortLevel(2, "AB/BA/-");
        level.containers[0].items[0] = level.containers[1].items[1] = *level.info.palette.intern("sand");
        planOf({level}, game.path("Assets/Daily/New")).carryOut();
        QCOMPARE(compilerErrorsIn(game), "");
        QVERIFY(game.read("Assets/World1/Scripts/ColorType.cs").contains("Sand = 16"));
        QVERIFY(game.read("Assets/Daily/New/Level_001.asset")
                    .contains(guidOf(game, "Assets/World1/Scripts/LevelData.cs")));
    }

    void theGamesOwnClassesOfOurNamesStayApart_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QByteArray>("colors");
        for (const char* folder : {"Assets/Levels/Scripts/", "Assets/Code/"}) {
            QTest::addRow("in a namespace, %s", folder)
                << folder << QByteArray("namespace Game { public enum ColorType { Red = 3, Blue } }");
            QTest::addRow("in a class, %s", folder)
                << folder << QByteArray("public class Hues { public enum ColorType { Red = 3, Blue } }");
            QTest::addRow("global, %s", folder)
                << folder << QByteArray("public enum ColorType { Red = 3, Blue }");
        }
    }

    void theGamesOwnClassesOfOurNamesStayApart() {
        QFETCH(const QString, folder);
        QFETCH(const QByteArray, colors);
        const Scratch game;
        game.write(folder + "ColorType.cs", colors);
        const QByteArray other = "public class LevelData : UnityEngine.ScriptableObject { public int gold; }";
        writeWithGuid(game, folder + "LevelData.cs", other, 'a');
        game.write(folder + "ColorPalette.cs", QByteArray("public class ColorPalette { }"));
        exportTo(game, "Assets/Levels");
        exportTo(game, "Assets/More");
        QCOMPARE(compilerErrorsIn(game), "");
        QCOMPARE(game.read(folder + "LevelData.cs"), other);
        const QByteArray asset = game.read("Assets/More/Level_001.asset");
        QVERIFY(asset.contains("initialItems: 0400000003000000") && !asset.contains(QByteArray(32, 'a')));
        QCOMPARE(wordsOf(importOf(game.path("Assets/More")).levels.at(0).level), "2:blue red|2:red blue|2:");
    }

    void levelsStayWithTheGamesScriptWhereverItLies() {
        const Scratch game;
        const QByteArray guid(32, 'b');
        writeWithGuid(game, "Assets/Code/LevelData.cs",
                      "public class LevelData : UnityEngine.ScriptableObject { public int[] branches; }",
                      'b');
        game.write("Assets/Levels/Level_001.asset",
                   assetOf("  branches: []\n").replace("0123456789abcdef0123456789abcdef", guid));
        exportTo(game, "Assets/Levels");
        QCOMPARE(compilerErrorsIn(game), "");
        QVERIFY(game.read("Assets/Levels/Level_001.asset").contains(guid));
        for (const QString& meta : filesIn(game, "*.meta"))
            QCOMPARE(game.read(meta).contains(guid), meta.endsWith("Code/LevelData.cs.meta"));
    }

    void aFileOfTheGamesIsNotOverwritten() {
        const Scratch game;
        game.write("Level_001.asset", assetOf("  tubes: []\n"));
        QVERIFY(planOf({sortLevel(2, "AB/BA/-")}, game.path())
                    .refusals.value(0)
                    .startsWith("Level_001.asset is the game's own"));
    }

    void aTexturesMetaSaysThatItIsFlat() {
        const Scratch game;
        writeWithGuid(game, "old.png", "", 'c');
        ExportPlan plan{QDir(game.path())};
        QCOMPARE(plan.guidOf("old.png"), std::string(32, 'c'));
        plan.guidOf("new.jpg");
        plan.carryOut();
        for (const char* meta : {"old.png.meta", "new.jpg.meta"})
            QVERIFY(game.read(meta).contains("\nTextureImporter:\n") &&
                    game.read(meta).contains("\n  textureShape: 1\n"));
    }

    void everyChangeInTheInspectorComesBackAndOutlastsAnExport() {
        const Scratch game;
        const std::vector<Level> levels{sortLevel(2, "AB/BA/-"), hexRow("AA/-", "AAAAAAAA", 10)};
        planOf(levels, game.path()).carryOut();
        QVERIFY(!infoOf(importOf(game.path()).levels.at(0).level).stars.three);
        game.write("Level_001.asset", game.read("Level_001.asset")
                                          .replace("moveRule: 0", "moveRule: 1")
                                          .replace("moveLimit: 0", "moveLimit: 9")
                                          .replace("twoStarMoves: 3", "twoStarMoves: 7")
                                          .replace("displayName: \"1\"", "displayName: Dawn"));
        game.write("Level_002.asset", game.read("Level_002.asset")
                                          .replace("clearAt: 10", "clearAt: 6")
                                          .replace("goalTiles: 10", "goalTiles: 8"));
        const std::vector<Level> read = levelsOf(importOf(game.path()));
        const auto& first = std::get<sort::Level>(read.at(0));
        QVERIFY(first.rules.move == sort::MoveRule::Run && first.info.moveLimit == 9 &&
                first.info.stars.two == 7 && !first.info.stars.three);
        QCOMPARE(first.info.name, "Dawn");
        QVERIFY(std::get<hex::Level>(read.at(1)).rules.clearAt == 6 &&
                std::get<hex::Level>(read[1]).goal.tiles == 8);
        const ExportPlan plan = planOf(levels, game.path());
        QVERIFY(plan.changes.empty() && plan.notes.filter("the game changed").size() == 2);
    }
};

SW_SUITE(ProjectScriptsTest);
#include "project_scripts_test.moc"
