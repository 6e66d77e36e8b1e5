#include "../import/imported.h"
#include "games/list_exchange.h"
#include "json/format_error.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/recordings.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

RulesFound rulesIn(const std::string& text) {
    return findRules(readRecording("play.jsonl", text));
}

bool hasAmongItsBest(const RulesFound& found, const RuleSet& rules) {
    return std::ranges::count(found.best, jsonOfRules(rules), jsonOfRules) == 1;
}

hex::Rules anyHexRules(Dice& dice) {
    const hex::Rules like{.clearAt = dice.between(6, 12),
                          .clears = dice.oneIn(4) ? hex::ClearRule::PureStack : hex::ClearRule::TopRun};
    return dice.pick(mergingsOf(like, 0, dice.pick(std::vector{0, 1, 2, hex::Ranking::kMost})));
}

QString refusalOfRecording(const QByteArray& text) {
    try {
        return rulesIn(quoting(text).toStdString()).headline();
    } catch (const FormatError& error) {
        return error.what();
    }
}

constexpr const char* kTwoTubes =
    "{'start': {'containers': [{'capacity': 2, 'items': [1, 2]}, {'capacity': 2}]}}\n";
constexpr const char* kOneMove = "{'move': [0, 1], 'board': [[1], [2]]}\n";

}  // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void theRulesThatPlayedAHexGameExplainIt() {
        forAll(30, [](Dice& dice) {
            const hex::Level level = openHexLevel(anyHexRules(dice));
            about(level);
            const RulesFound found = rulesIn(recordingOf(level, dice, 120));
            SW_CLAIM(found.moves == 120 && found.explainsAll() && !found.firstMiss);
            SW_CLAIM(hasAmongItsBest(found, level.rules));
            SW_CLAIM(found.undecided.empty() == (found.best.size() == 1));
        });
    }

    void soDoThoseOfASortGameWithAnyMechanics() {
        forAll(150, [](Dice& dice) {
            const sort::Level level = anySortLevel(dice);
            about(level);
            const RulesFound found = rulesIn(recordingOf(level, dice, 40));
            SW_CLAIM(found.explainsAll() && hasAmongItsBest(found, level.rules));
        });
    }

    void obstaclesWearAsTheGameGoesOn() {
        forAll(8, [](Dice& dice) {
            hex::Level level = openHexLevel({.merge = hex::MergeRule::Pull, .clearAt = 8});
            level.cells[4].stack = level.cells[14].stack = stackOf("ABB");
            close(level.cells[4], hex::Blocker::Ice, 2);
            close(level.cells[9], hex::Blocker::Wood, 1);
            close(level.cells[14], hex::Blocker::Lock, 20);
            const RulesFound found = rulesIn(recordingOf(level, dice, 120));
            SW_CLAIM(found.explainsAll() && hasAmongItsBest(found, level.rules));
        });
    }

    void positionsInTheWorldMayBeTurnedAnyWay() {
        const hex::Level level =
            openHexLevel({.merge = hex::MergeRule::Ranked, .receiver = {hex::ReceiverTest::Taller}});
        for (const int pose : {0, 1, 4, 7, 11}) {
            Random random(pose);
            const RulesFound found = rulesIn(recordingOf(level, random, 100, pose));
            QVERIFY2(found.explainsAll() && hasAmongItsBest(found, level.rules),
                     qPrintable(QString::number(pose)));
        }
    }

    void theFirstMoveThatDiffersIsShownWithBothBoards() {
        Random random(1);
        QStringList lines =
            QString::fromStdString(recordingOf(openHexLevel({.merge = hex::MergeRule::Pull}), random, 80))
                .split('\n');
        lines[1].replace(lines[1].lastIndexOf("[]"), 2, R"(["red"])");
        const RulesFound found = rulesIn(lines.join('\n').toStdString());
        QVERIFY(!found.settles() && found.explained < found.moves && found.explained >= found.moves - 2);
        QCOMPARE(std::get<hex::Rules>(found.rules()).merge, hex::MergeRule::Pull);
        QVERIFY(found.firstMiss->line == 2 && found.firstMiss->number == 1);
        QCOMPARE(found.firstMiss->differences().size(), 1U);
        QVERIFY(found.firstMiss->ours[found.firstMiss->differences()[0]].empty());
    }

    void aBoosterIsNoMoveAndPlayGoesOnFromItsBoard() {
        const RulesFound found = rulesIn(quoting(QByteArray(kTwoTubes) +
                                                 "{'board': [[2, 1], [], []]}\n"
                                                 "{'move': [0, 2], 'board': [[2], [], [1]]}\n{'end': 'won'}")
                                             .toStdString());
        QVERIFY(found.moves == 1 && found.explainsAll());
        QCOMPARE(std::get<sort::Rules>(found.rules()).win, sort::WinRule::Uniform);
        QCOMPARE(found.undecided, (QStringList{"completed", "move"}));
        QVERIFY(!found.settles());
    }

    void filesAsTheyAreReallySavedReadAlike() {
        const QByteArray clean = QByteArray(kTwoTubes) + kOneMove;
        const QString headline = "These rules explain the one recorded move";
        QCOMPARE(refusalOfRecording(clean), headline);
        QCOMPARE(refusalOfRecording("\xEF\xBB\xBF\n" + QByteArray(clean).replace("\n", " \r\n\r\n")),
                 headline);
        QCOMPARE(refusalOfRecording(clean + "{'move': [1, 0], 'boa"), headline);
        QCOMPARE(refusalOfRecording(QByteArray(kTwoTubes) + "{'mo\n" + clean), headline);
    }

    void badLinesAreNamed() {
        const QByteArray start = kTwoTubes;
        QVERIFY(refusalOfRecording(kOneMove).contains("must begin"));
        QVERIFY(refusalOfRecording(start + "{'move': [0, 2], 'board': [[1], [2]]}").startsWith("line 2"));
        QVERIFY(refusalOfRecording(start + kOneMove + "{'move': [0, 1]}").startsWith("line 3"));
        QVERIFY(refusalOfRecording(start + "{'move': [0, 1], 'board': [[1]]}").contains("its game has 2"));
        QVERIFY(
            refusalOfRecording(start + "{'place': [1], 'on': 0, 'board': [[1], [2]]}").contains(R"("move")"));
        QVERIFY(
            refusalOfRecording("{'start': {'cells': [{'x': 0, 'z': 0}, {'x': 1, 'z': 0}, {'x': 0, 'z': 1}]}}")
                .contains("hexagons"));
    }

    void theCommandExitsByWhetherAllIsExplained() {
        const Scratch scratch;
        Random random(2);
        const QByteArray play = QByteArray::fromStdString(recordingOf(
            sortLevel(3, "ABB/BAA/-/-", {sort::MoveRule::Run, sort::WinRule::Full}), random, 200));
        const Outcome right =
            runProgram("stackwright-cli", {"rules", scratch.write("a.jsonl", play), "--json"});
        QCOMPARE(right.exit, 0);
        const QJsonObject line = right.lines().at(0);
        QVERIFY(line["moves"] == 200 && line["explained"] == 200 && line["firstMiss"].isNull());
        QCOMPARE(line["rules"]["move"], "run");
        const QString odd = scratch.write("b.jsonl", quoting(QByteArray(kTwoTubes) + "{'refused': [0, 1]}"));
        const Outcome wrong =
            runProgram("stackwright-cli", {"rules", scratch.path("a.jsonl"), odd, "--json"});
        QCOMPARE(wrong.exit, 1);
        QCOMPARE(wrong.lines().at(0)["firstMiss"]["file"], odd);
        QCOMPARE(runProgram("stackwright-cli", {"rules", scratch.write("c.jsonl", quoting(kTwoTubes))}).exit,
                 2);
    }

    void aRecordingAloneGivesItsLevelsOnce() {
        const Scratch scratch;
        Random random(3);
        const hex::Level played = openHexLevel({.merge = hex::MergeRule::Gather, .clearAt = 7});
        const Import import = importOf(
            scratch.write("play.jsonl", QByteArray::fromStdString(recordingOf(played, random, 160, 0))));
        QVERIFY(import.levels.size() == 1 && import.questions.empty());
        const auto level = std::get<hex::Level>(import.levels[0].level);
        QVERIFY(level.cells.size() == 19 && level.rules == played.rules && level.info.name == "Level 1");
        QCOMPARE(level.info.origin->assumed, (std::vector<std::string>{"goal", "dealer"}));
        QCOMPARE(level.spawn->tiers[0].maxHeight, 8);
    }

    void aRecordingShowsTheRulesAndTheTopOfAGamesFiles() {
        const Scratch game;
        game.write("levels/1.json", quoting("{'tubes': [[2, 2, 1], [1, 3, 3], [3, 1, 2], [], []]}"));
        game.write("levels/2.json", quoting("{'tubes': [[1, 2, 2], [2, 1, 1], [], []]}"));
        Random random(4);
        const sort::Level played =
            sortLevel(3, "ABB/CCA/BAC/-/-", {sort::MoveRule::WholeRun, sort::WinRule::Full});
        const QString play =
            game.write("play.jsonl", QByteArray::fromStdString(recordingOf(played, random, 600)));
        const Import import = importLevels(ImportSources::at({game.path("levels"), play}), {});
        QVERIFY(import.questions.empty() && import.levels.size() == 2 && import.profile->isTopFirst);
        QCOMPARE(std::get<sort::Rules>(import.profile->rules), played.rules);
    }
};

SW_SUITE(RecordingTest);
#include "recording_test.moc"
