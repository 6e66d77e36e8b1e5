#include <QJsonArray>

#include "exchange/import/pack_answers.h"
#include "imported.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr std::array kThreeBoards{"[[1, 2, 2], [2, 1, 1], []]", "[[1, 1, 2], [3, 2, 3], [3, 2, 1], [], []]",
                                  "[[2, 1, 2], [1, 1, 2], [], []]"};

/// `more` has each level's further fields, with a comma before them.
void writeThreeLevels(const Scratch& game, const QList<QByteArray>& more = {},
                      const QString& folder = "game") {
    for (int level = 0; level < 3; ++level)
        game.write(folder + QString("/level%1.json").arg(level + 1),
                   quoting("{'tubes': " + QByteArray(kThreeBoards.at(level)) + more.value(level) + "}"));
}

QStringList questionsOf(const Import& import) {
    QStringList keys;
    for (const ImportQuestion& question : import.questions) keys << question.key;
    return keys;
}

Import unanswered(const QString& path, const ImportOptions& options = {}) {
    return importLevels(ImportSources::at({path}), options);
}

QString unsupportedIn(const Import& import) {
    QString counts;
    for (const ImportedLevel& each : import.levels)
        counts += QString::number(infoOf(each.level).unsupported.size());
    return counts;
}

}  // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void theCommandAsksAndIsRunAgainWithTheAnswers() {
        const Scratch desk;
        writeThreeLevels(desk);
        QStringList command{"import", desk.path("game"), "--out", desk.path("pack"), "--json"};
        const Outcome first = runProgram("stackwright-cli", command);
        QCOMPARE(first.exit, 3);
        const QList<QJsonObject> lines = first.lines();
        QCOMPARE(lines.at(0)["assumed"], (QJsonArray{"rules", "order"}));
        QVERIFY(lines.at(3)["question"] == "rules" && lines.at(3)["choices"].toArray().empty());
        QCOMPARE(
            runProgram("stackwright-cli", {"solve", desk.path("pack"), "--json"}).lines().at(1)["assumed"],
            (QJsonArray{"rules", "order"}));

        command << lines.at(4)["choices"][1]["flags"][0].toString();
        QCOMPARE(runProgram("stackwright-cli", command).exit, 3);
        QCOMPARE(runProgram("stackwright-cli", command + QStringList{"--rules", R"({"mvoe": "run"})"}).exit,
                 2);
        const Outcome last =
            runProgram("stackwright-cli", command << "--rules" << R"({"move": "run", "completed": "seals"})");
        QVERIFY(last.exit == 0 && last.lines().size() == 3 && !last.lines()[0].contains("assumed"));
        QVERIFY(desk.read("pack/profile.json").contains("topFirst") &&
                desk.read("pack/levels/001.json").contains("seals"));
        QCOMPARE(runProgram("stackwright-cli", command).exit, 2);
    }

    void aDraftThatSomeoneHasWorkedOnIsNotReplaced() {
        const Scratch desk;
        writeThreeLevels(desk);
        const QStringList command{"import", desk.path("game"), "--out", desk.path("pack")};
        QCOMPARE(runProgram("stackwright-cli", command).exit, 3);
        const QByteArray edited = desk.read("pack/levels/002.json").replace("level2", "Mine");
        desk.write("pack/levels/002.json", edited);
        const Outcome again = runProgram("stackwright-cli", command + QStringList{"--top-first"});
        QVERIFY(again.exit == 2 && again.errors.contains("has been changed"));
        QCOMPARE(desk.read("pack/levels/002.json"), edited);
    }

    void aProfileKeepsWhatIsOpenAndAnOldOneHasNothingOpen() {
        const Scratch game;
        writeThreeLevels(game, {", 'time': 30", ", 'time': 45"});
        Profile profile = readProfile(writeProfile(*unanswered(game.path("game")).profile));
        QCOMPARE(questionsOf(unanswered(game.path("game"), {.profile = profile})),
                 (QStringList{"rules", "order", "fields"}));
        profile.open.clear();
        const Import answered = unanswered(game.path("game"), {.profile = profile});
        QVERIFY(answered.questions.empty() && !awaitsAnswers(infoOf(answered.levels.at(0).level)));
    }

    void noFigureOfAnAssumedLevelGoesToTheGame() {
        const Scratch game;
        writeThreeLevels(game, {", 'par': 50", ", 'par': 60", ", 'par': 70"});
        const Import import = unanswered(game.path("game"));
        std::vector<Level> levels = levelsOf(import);
        swapTops(levels[1]);
        QVERIFY(exportBack(import, levels, game.path("game")).join("").contains("No par"));
        QCOMPARE(game.read("game/level2.json"),
                 quoting("{'tubes': [[1, 1, 3], [3, 2, 2], [3, 2, 1], [], []], 'par': 60}"));
        QVERIFY(!QFileInfo::exists(game.path("game/stackwright-stars.json")));
        planOf(levels, game.path("ours"), {}, ExportTarget::Json).carryOut();
        const QByteArray ours = game.read("ours/Level_002.json");
        QVERIFY(ours.contains("\"optimalMoves\": 0") && ours.contains("\"threeStarMoves\": 0") &&
                !ours.contains("solution"));
    }

    void typedLevelsGetNoQuestionButAGamesTextsDo() {
        const Scratch desk;
        QVERIFY(unanswered(desk.write("a.json", quoting(kThreeBoards[1]))).questions.empty());
        const QByteArray text = "1,2,2:2,1,1-1,1,2:2,1,2-";
        QVERIFY(unanswered(desk.write("b.txt", text)).questions.empty());
        desk.write("game/ProjectSettings/ProjectVersion.txt", QByteArray("m_EditorVersion: 6"));
        desk.write("game/Assets/Levels.txt", text);
        const Import import = unanswered(desk.path("game"));
        QCOMPARE(questionsOf(import), (QStringList{"rules", "order", "spares"}));
        QCOMPARE(wordsOf(import.levels.at(0).level), wordsOf(importOf(desk.path("game")).levels.at(0).level));
    }

    void aFieldThatDiffersIsAskedAboutUnlessItIsALook() {
        const Scratch game;
        writeThreeLevels(
            game, {", 'skin': 1, 'tier': 1, 'extras': []", ", 'skin': 2, 'tier': 2, 'extras': [{'on': 1}]",
                   ", 'skin': 3, 'tier': 4, 'extras': []"});
        const Import open = unanswered(game.path("game"));
        QCOMPARE(unsupportedIn(open), "121");
        QCOMPARE(open.questions.back().choices.front().flags,
                 (QStringList{"--field", "tier=ignore", "--field", "extras=mechanic"}));
        QVERIFY(open.notes.join("").contains("only identify: skin"));
        QCOMPARE(unsupportedIn(importOf(game.path("game"))), "010");
        QCOMPARE(infoOf(importOf(game.path("game"), {.fields = {{"tier", "moveLimit"}}}).levels.at(2).level)
                     .moveLimit,
                 4);
    }

    void aTimerIsAskedAboutEvenIfAllLevelsHaveTheSame() {
        const Scratch game;
        writeThreeLevels(game, {", 'timeLimit': 60", ", 'timeLimit': 60", ", 'timeLimit': 60"});
        QCOMPARE(unsupportedIn(importOf(game.path("game"))), "111");
    }

    void aCopyOfTheLevelsIsAskedAbout() {
        const Scratch desk;
        writeThreeLevels(desk, {}, "game/levels");
        writeThreeLevels(desk, {}, "game/old");
        const Import import = unanswered(desk.path("game"));
        QVERIFY(import.levels.size() == 3 && import.questions.front().key == "sets");
        ImportOptions all;
        all.answer(import.questions.front().choices.back().flags);
        QCOMPARE(unanswered(desk.path("game"), all).levels.size(), 6U);
    }

    void numbersThatDisagreeWithPlacesAreAskedAbout() {
        const Scratch game;
        writeThreeLevels(game, {", 'level': 3", ", 'level': 1", ", 'level': 2"});
        QCOMPARE(questionsOf(unanswered(game.path("game"))).back(), "sequence");
        QCOMPARE(infoOf(importOf(game.path("game")).levels.at(0).level).name, "level1");
        QCOMPARE(infoOf(importOf(game.path("game"), {.isOrderedByNumber = true}).levels.at(0).level).name,
                 "level2");
    }

    void laterAnswersReadUntouchedLevelsAnewAndKeepEditedOnes() {
        const Scratch game;
        writeThreeLevels(game, {", 'tier': 1", ", 'tier': 2", ", 'tier': 4"});
        const Import before = unanswered(game.path("game"));
        const Import after =
            unanswered(game.path("game"),
                       {{true}, before.profile, {}, {}, {}, {}, {}, {}, {}, {}, {{"tier", "ignore"}}});
        const sort::Rules rules{sort::MoveRule::Run, sort::WinRule::Full};
        const PackAnswers answers(before, after, before.profile->rules, rules);
        std::vector<Level> levels = levelsOf(before);
        infoOf(levels[0]).review.note = "Good";
        swapTops(levels[1]);
        const Level untouched = answers.appliedTo(levels[0]);
        QCOMPARE(wordsOf(untouched), wordsOf(after.levels[0].level));
        QVERIFY(wordsOf(untouched) != wordsOf(levels[0]) && infoOf(untouched).review.note == "Good");
        QCOMPARE(infoOf(untouched).id, infoOf(levels[0]).id);
        const Level edited = answers.appliedTo(levels[1]);
        QCOMPARE(wordsOf(edited), wordsOf(levels[1]));
        for (const Level& level : {untouched, edited})
            QVERIFY(std::get<sort::Level>(level).rules == rules && !awaitsAnswers(infoOf(level)) &&
                    infoOf(level).unsupported.empty());
    }

    void aRefusalNamesWhereTheLevelsSeemToBe() {
        const Scratch game;
        game.write("web/tsconfig.json", QByteArray("{ // a comment\n}"));
        game.write(
            "web/src/data.ts",
            QByteArray(
                "const all = [[[1, 2, 3], [2, 2, 1], [3, 3, 1]], [[3, 3, 2], [1, 1, 2], [1, 2, 3]]];"));
        const auto refusalOf = [&](const QString& path) {
            return unanswered(game.path(path)).errorsByPath.at(0).second;
        };
        QVERIFY2(refusalOf("web").contains("src/data.ts: levels in source code") &&
                     !refusalOf("web").contains("tsconfig"),
                 qPrintable(refusalOf("web")));
        game.write("shot.png", QByteArray("\x89PNG\r\n"));
        QVERIFY(refusalOf("shot.png").contains("pictures") && !refusalOf("shot.png").contains("CSV"));
    }

    void oneBrokenLevelLeavesTheRestOfItsFileAndAWarningIsSaidOnce() {
        const Scratch desk;
        QByteArray levels = "[{'capacity': 2, 'tubes': [[1, 1, 2], []]}";
        for (int level = 0; level < 9; ++level)
            levels += ", {'capacity': 3, 'tubes': [[1, 2, 2], [2, 1], []]}";
        const Outcome outcome =
            runProgram("stackwright-cli",
                       {"import", desk.write("all.json", quoting(levels + "]")), "--out", desk.path("pack")});
        QVERIFY(outcome.exit == 2 && outcome.errors.contains("do not fit") &&
                !desk.read("pack/levels/009.json").isEmpty());
        QCOMPARE(outcome.errors.count("do not add up"), 1);
    }
};

SW_SUITE(QuestionsTest);
#include "questions_test.moc"
