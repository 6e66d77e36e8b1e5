#include "analysis/solve.h"
#include "exchange/import/game_look.h"
#include "imported.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Two series whose numbers repeat, with a byte a color, among what any project has.
void writeProject(const Scratch& game) {
    game.write("ProjectSettings/ProjectVersion.txt", QByteArray("m_EditorVersion: 2022.3.1f1\n"));
    game.write("Library/level1.json", quoting("{'tubes': [[1, 2], [2, 1], []]}"));
    game.write("Assets/Scripts/Level.cs",
               QByteArray("enum Hue : byte { None, Crimson, Sky } // class X {\n"
                          "[Serializable] class Flask { public List<Hue> items; }\n"
                          "class Level : ScriptableObject { public int level; public Flask[] holders; }"));
    game.write("Assets/Data/Shop.asset",
               assetOf("  offers:\n  - ids: 010000000200000002000000\n  - ids: 010000000100000003000000\n")
                   .replace("0123", "9999"));
    game.write("Assets/Data/Words.csv", QByteArray("key,en\nok,OK\nno,No\n"));
    game.write("Assets/Data/Sounds.json",
               quoting("{'groups': [{'clips': ['a', 'b']}, {'clips': ['b', 'c']}]}"));
    game.write("Assets/Data/Lighting.asset", QByteArray("\0\1\2", 3));
    for (const auto& [series, count] : {std::pair("Daily/Day", 2), {"World1/Level", 3}}) {
        for (int number = 1; number <= count; ++number)
            game.write(QString("Assets/Levels/%1_%2.asset").arg(series).arg(number),
                       assetOf("  level: " + QByteArray::number(number) +
                               "\n  holders:\n  - items: 0102\n  - items: 0201\n  - items: \n"));
    }
}

}  // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:

    void aRootGivesItsLevelsAndNoJunk() {
        const Scratch game;
        writeProject(game);
        const Import import = importOf(game.path());
        QCOMPARE(import.levels.size(), 5);
        QCOMPARE(wordsOf(import.levels[0].level), "2:crimson sky|2:sky crimson|2:");
        QCOMPARE(import.profile->widths.at("items"), 1);
        QCOMPARE(import.sets.size(), 2);
        QVERIFY(import.sets[0].name == "Daily" && import.sets[0].levels == 2 &&
                import.sets[1].name == "World1");
        QVERIFY(importLevels(ImportSources::at({game.path("Assets/Data")}), {}).levels.empty());
    }

    void oneSetIsTakenAndGoesBackFromAnyFolder() {
        const Scratch game;
        writeProject(game);
        const Import import = importOf(game.path(), {.sets = QStringList{"world1"}});
        std::vector<Level> levels = levelsOf(import);
        QCOMPARE(levels.size(), 3);
        swapTops(levels[1]);
        QCOMPARE(filesOf(planOf(levels, game.path(), import.profile)),
                 QStringList{"Assets/Levels/World1/Level_2.asset"});
        QCOMPARE(filesOf(planOf(levels, game.path("Assets/Levels/World1"), import.profile)),
                 QStringList{"Level_2.asset"});
        // The swap leaves the level won, which only a forced export writes.
        planOf(levels, game.path(), readProfile(writeProfile(*import.profile))).carryOut();
        QVERIFY(game.read("Assets/Levels/World1/Level_2.asset").contains("items: 0101\n"));
    }

    void anUntouchedGameGainsNoFile() {
        const Scratch game;
        writeProject(game);
        const Import import = importOf(game.path());
        std::vector<Level> levels = levelsOf(import);
        QVERIFY(planOf(levels, game.path(), import.profile).changes.empty());
        infoOf(levels[0]).stars.two = 9;
        QCOMPARE(planOf(levels, game.path(), import.profile).changes.at(0).file,
                 "Assets/Levels/Daily/stackwright-stars.json");
    }

    void theCommandListsSetsAndAsksWhatStaysOpen() {
        const Scratch game;
        writeProject(game);
        const auto run = [&](const QString& pack, const QStringList& more) {
            return runProgram("stackwright-cli",
                              QStringList{"import", game.path(), "--out", game.path(pack)} + more);
        };
        const Outcome all = run("a", {});
        QCOMPARE(all.exit, 3);
        QVERIFY(all.output.contains("Sets: Daily (2), World1 (3).") &&
                all.output.contains("The first item:  --top-first"));
        const Outcome one =
            run("b", {"--set", "Daily", "--bottom-first", "--move", "run", "--win", "full", "--json"});
        QVERIFY(one.lines().size() == 2 && one.exit == 0);
        const Outcome none = run("c", {"--set", "Weekly"});
        QVERIFY(none.exit == 2 && none.errors.contains("Daily (2), World1 (3)"));
    }

    void aPaletteIsTheGamesOnlyIfItAloneNamesAllItsColors() {
        const Scratch game;
        game.write(
            "level1.json",
            quoting(
                "{'bottles': [{'liquids': ['red', 'sky']}, {'liquids': ['sky', 'red']}, {'liquids': []}]}"));
        const auto lookNow = [&] {
            return lookOf(importOf(game.path("level1.json")), GameProject(game.path()));
        };
        game.write("UiColors.json",
                   quoting("{'all': [{'id': 'red', 'c': '#110000'}, {'id': 'ok', 'c': '#001100'}]}"));
        QVERIFY(lookNow().skin == Skin::Water && !lookNow().palette);
        const QByteArray palette =
            quoting("{'all': [{'id': 'sky', 'c': '#000011'}, {'id': 'red', 'c': '#220000'}]}");
        game.write("Palette.json", palette);
        Theme theme = defaultTheme();
        lookNow().applyTo(theme);
        QCOMPARE(theme.find("red")->color, Rgb::of(0x220000));
        QCOMPARE(theme.find("sky")->color, Rgb::of(0x000011));
        game.write("NightPalette.json", palette);
        QVERIFY(!lookNow().palette);
    }

    void aNewColorGetsASymbolThatNoOtherOfTheGameHas() {
        const Scratch game;
        game.write("1.json", quoting("{'tubes': [['purple', 'mauve'], ['mauve', 'purple'], []]}"));
        game.write("2.json", quoting("{'tubes': [['blue', 'red'], ['red', 'blue'], []]}"));
        const Theme theme = importOf(game.path()).themeFrom(defaultTheme()).value();
        std::set<Symbol> symbols;
        for (const char* name : {"purple", "mauve", "blue", "red"}) symbols.insert(theme.find(name)->symbol);
        QCOMPARE(symbols.size(), 4U);
    }

    void listsOfLevelsInOneFileAreSets() {
        const QByteArray level = "{'tubes': [[1, 2], [2, 1], []]}";
        for (const QByteArray& text :
             {QByteArray("{'easy': [" + level + "], 'hard': [" + level + "," + level + "]}"),
              QByteArray("{'worlds': [{'name': 'easy', 'levels': [" + level +
                         "]}, {'name': 'hard', 'levels': [" + level + "," + level + "]}]}")}) {
            const Scratch game;
            game.write("all.json", quoting(text));
            const Import import = importOf(game.path(), {.sets = QStringList{"hard"}});
            std::vector<Level> levels = levelsOf(import);
            QCOMPARE(levels.size(), 2);
            swapTops(levels[1]);
            planOf(levels, game.path(), readProfile(writeProfile(*import.profile))).carryOut();
            QCOMPARE(game.read("all.json").indexOf("[[1, 1], [2, 2], []]"), text.lastIndexOf("[[1, 2]"));
        }
    }

    void capacityAndRulesAreDecidedForTheWholeGame() {
        const Scratch game;
        game.write(
            "levels.json",
            quoting("[{'vials': [[1, 1], [1], [2, 2], [2]]}, {'vials': [[1, 2, 1], [2, 1, 2], [], []]}]"));
        const Import import = importOf(game.path());
        QCOMPARE(wordsOf(import.levels.at(0).level), "3:red red|3:red|3:green green|3:green");
        QCOMPARE(std::get<sort::Rules>(import.profile->rules).win, sort::WinRule::Full);
        const Import unanswered = importLevels(ImportSources::at({game.path()}), {});
        for (const RuleSet& left : unanswered.questions.at(0).rulesLeft)
            QCOMPARE(std::get<sort::Rules>(left).win, sort::WinRule::Full);

        game.write("levels.json", quoting("[{'capacity': 4, 'vials': [[1, 2, 1], [2, 1, 2], [], []]}]"));
        QCOMPARE(std::get<sort::Rules>(importOf(game.path()).profile->rules).win, sort::WinRule::Uniform);
    }

    void onlyFieldsThatChangePlayAreUnsupported() {
        const Scratch game;
        const QByteArray text =
            "{'introVoice': 'hi', 'pourFromBottom': FLAG, 'tubes': [{'balls': [1, 2], 'skin': 1, 'type': "
            "'KIND', 'keyId': -1},"
            "{'balls': [2, 1], 'skin': 2, 'type': 'normal', 'keyId': -1}, {'balls': [], 'skin': 1, 'type': "
            "'normal', 'keyId': KEY}]}";
        int number = 0;
        for (const auto& [flag, kind, key] : {std::tuple("false", "normal", "-1"),
                                              {"true", "normal", "-1"},
                                              {"false", "tall", "-1"},
                                              {"false", "normal", "2"}})
            game.write(
                QString("level%1.json").arg(++number),
                quoting(QByteArray(text).replace("FLAG", flag).replace("KIND", kind).replace("KEY", key)));
        QStringList names;
        for (const Level& level : levelsOf(importOf(game.path())))
            names << QString::fromStdString(infoOf(level).unsupported.size() == 1
                                                ? infoOf(level).unsupported[0]
                                                : std::to_string(infoOf(level).unsupported.size()));
        QCOMPARE(names, (QStringList{"0", "pourFromBottom", "type", "keyId"}));
    }

    void colorsThatTheThemeLacksGetTheNearestName() {
        QCOMPARE(wordsIn(quoting("{'tubes': [['#999999', '#000000'], ['#000000', '#999999'], []]}")),
                 "2:gray black|2:black gray|2:");
    }

    void aLevelOfAnotherFormIsNotClonedIntoTheGame() {
        const Scratch game;
        for (const char* file : {"a1.json", "a2.json"})
            game.write(file, quoting("{'tubes': [[1, 2], [2, 1], []]}"));
        game.write("b1.json", quoting("{'bottles': [[1, 2], [2, 1], []]}"));
        const Import import = importOf(game.path());
        QCOMPARE(import.levels.size(), 3);
        const ExportPlan plan = planOf(levelsOf(import), game.path(), import.profile);
        QVERIFY(filesOf(plan).empty() && plan.notes.join("").contains("does not read b1.json"));
    }
};

SW_SUITE(ProjectTest);
#include "project_test.moc"
