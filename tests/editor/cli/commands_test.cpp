#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

#include "../scratch.h"
#include "support/files/level_file.h"
#include "support/notation.h"
#include "support/random_levels.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

Outcome cli(const QStringList& arguments) {
    return runProgram("stackwright-cli", arguments);
}

QString textOf(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

sort::Level threeMover() {
    return sortLevel(2, "AB/BA/-", {.win = sort::WinRule::Full});
}

Level hugeLevel() {
    Random random(1);
    return shuffledLevel(random, 30, 8, 5);
}

}  // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void solveGivesTheContractsKeysAndAReplayableWin() {
        const Scratch scratch;
        const QString file = scratch.write("first.json", threeMover());
        const Outcome solved = cli({"solve", file, "--json"});
        QCOMPARE(solved.exit, 0);
        const QJsonObject line = solved.lines().value(0);
        QCOMPARE(textOf(QJsonArray{line["file"], line["name"], line["status"], line["moves"],
                                   line["lowerBound"], line["stars"]}),
                 QString(R"(["%1","first","optimal",3,3,{"three":3,"two":4}])").arg(file));
        QVERIFY(line["expanded"].isDouble() && line["milliseconds"].isDouble());
        QCOMPARE(
            cli({"replay", file, "--json", "--moves", textOf(line["solution"])}).lines().value(0)["status"],
            "won");
        QVERIFY(cli({"solve", file}).output.contains("optimal"));
    }

    void generateMakesTheSamePackOnAnyNumberOfThreads() {
        const Scratch scratch;
        for (const QString kind : {"sort --colors 4 --capacity 4 --empty 2 --min-moves 12",
                                   "hex --radius 2 --colors 3 --tiles 40", "hex --spawn --win-rate 0.7"}) {
            const QString folder = QString(kind).remove(' ');
            for (const QString jobs : {"1", "3"})
                QCOMPARE(cli(("generate " + kind + " --count 3 --jobs " + jobs + " --out").split(' ')
                             << scratch.path(folder + jobs))
                             .exit,
                         0);
            QCOMPARE(scratch.read(folder + "1/levels/003.json"), scratch.read(folder + "3/levels/003.json"));
            const QList<QJsonObject> replays = cli({"replay", scratch.path(folder + "1"), "--json"}).lines();
            QCOMPARE(replays.size(), 3);
            for (const QJsonObject& replay : replays) QCOMPARE(replay["status"], "won");
            QCOMPARE(cli({"generate", "sort", "--out", scratch.path(folder + "1")}).exit, 2);
        }
        QCOMPARE(cli({"generate", "sort", "--empty", "0", "--out", scratch.path("none")}).exit, 2);
        const Outcome few =
            cli({"generate", "sort", "--colors", "2", "--capacity", "2", "--out", scratch.path("few")});
        QVERIFY2(few.exit == 3 && few.errors.contains("made 2 of 10"), qPrintable(few.errors));
    }

    void writeStoresTheSolutionAndNoStars() {
        const Scratch scratch;
        const QString file = scratch.write("a.json", threeMover());
        QCOMPARE(cli({"solve", file, "--write", "--move", "run"}).exit, 2);
        QCOMPARE(cli({"solve", file, "--write"}).exit, 0);
        QCOMPARE(infoOf(loadLevel(file)).optimalMoves, 3);
        QVERIFY(!scratch.read("a.json").contains("stars"));
        QCOMPARE(cli({"replay", file}).exit, 0);
    }

    void theGravestExitCodeWinsAndOneBadFileStopsNoOther() {
        const Scratch scratch;
        const QString huge = scratch.write("huge.json", hugeLevel());
        const QString stuck = scratch.write("stuck.json", sortLevel(2, "AB/BA"));
        const QString broken = scratch.write("broken.json", "{\"format\": 1,\n \"kind\": ");
        QCOMPARE(cli({"solve", "--time-limit", "0", huge}).exit, 3);
        QCOMPARE(cli({"solve", "--time-limit", "0", huge, stuck}).exit, 1);
        const Outcome all = cli({"solve", "--time-limit", "0", "--json", huge, broken, stuck});
        QCOMPARE(all.exit, 2);
        QVERIFY2(all.errors.contains(broken + ": line 2"), qPrintable(all.errors));
        QCOMPARE(all.lines().value(0)["status"], "unknown");
        QCOMPARE(all.lines().value(2)["status"], "unsolvable");
    }

    void anOversizedOrMissingFileIsNamed() {
        const Scratch scratch;
        QVERIFY(cli({"validate", scratch.write("big.json", QByteArray((16 << 20) + 1, ' '))})
                    .errors.contains("big.json: larger than the limit of 16 MB"));
        QVERIFY(cli({"solve", scratch.path("none.json")}).errors.contains("none.json"));
    }

    void aFolderComesInNaturalOrderAndShardsInDecimal() {
        const Scratch scratch;
        for (int number = 1; number <= 11; ++number)
            scratch.write(QString("%1.json").arg(number), threeMover());
        const auto names = [&](const QString& shard) {
            QStringList found;
            for (const QJsonObject& line : cli({"solve", scratch.path(), "--json", "--shard", shard}).lines())
                found << line["name"].toString();
            return found.join(' ');
        };
        QCOMPARE(names("2/4"), "2 6 10");
        QCOMPARE(names("1/010"), "1 11");
        scratch.write("pack.json", R"({"format": 1, "levels": ["7.json", "3.json"]})");
        QCOMPARE(names("1/1"), "7 3");
    }

    void analyzeJudgesEveryFirstMove() {
        const Scratch scratch;
        const QJsonObject line =
            cli({"analyze", scratch.write("a.json", threeMover()), "--json"}).lines().value(0);
        QCOMPARE(
            textOf(QJsonArray{line["complete"], line["positions"], line["winnable"], line["randomWinRate"]}),
            "[true,6,6,1]");
        QCOMPARE(textOf(line["moves"][1]), R"({"move":[1,2],"regret":0,"remaining":2,"status":"optimal"})");
    }

    void analyzeSamplesAGraphThatIsTooLarge() {
        const Scratch scratch;
        const QJsonObject line =
            cli({"analyze", scratch.write("a.json", hugeLevel()), "--json", "--time-limit", "0.5"})
                .lines()
                .value(0);
        QCOMPARE(line["complete"], false);
        QVERIFY(line["randomWinRate"].isNull() && line["sample"].isObject());
    }

    void analyzeOfAHexLevelGivesCascadesBotsAndTurns() {
        const Scratch scratch;
        const QJsonObject line =
            cli({"analyze", scratch.write("a.json", hexRow("BBBBBBB/-/CC/-", "ABBBCC", 10)), "--json",
                 "--runs", "20"})
                .lines()
                .value(0);
        QCOMPARE(textOf(line["moves"][0]),
                 R"({"cascade":3,"cleared":10,"move":[0,1,0],"runs":20,"winRate":1})");
        QCOMPARE(textOf(line["turns"]),
                 R"([{"clearing":1,"freeCells":2,"legal":2,"merging":2,"move":[0,1,0]}])");
        QCOMPARE(line["bots"].toArray().size(), 4);
        QCOMPARE(line["cells"][0]["clears"].toInt() > 0, true);
    }

    void replayRefusesAnIllegalMoveAndOneAfterTheEnd() {
        const Scratch scratch;
        const QString file = scratch.write(
            "a.json",
            sortLevel(2, "A/A", {.win = sort::WinRule::Full, .completed = sort::CompletedRule::Leaves}));
        QCOMPARE(textOf(cli({"replay", file, "--json", "--moves", "[[0,1]]"}).lines().value(0)["containers"]),
                 R"([{"items":[]},{"gone":true,"items":[]}])");
        QCOMPARE(cli({"replay", file, "--moves", "[[0,0]]"}).exit, 1);
        QCOMPARE(cli({"replay", file, "--moves", "[[0,1],[1,0]]"}).exit, 1);
        QCOMPARE(cli({"replay", file, "--moves", "[[0]]"}).exit, 2);
    }

    void validateWritesJUnitInWhichANameStaysText() {
        const Scratch scratch;
        sort::Level level = sortLevel(2, "AB/BA");
        level.info.name = "<b>&\"x\"\x01";
        const Outcome outcome = cli(
            {"validate", scratch.write("a.json", level), "--json", "--junit", scratch.path("report.xml")});
        QCOMPARE(outcome.exit, 1);
        QCOMPARE(outcome.lines().value(0)["problems"][0]["code"], "unsolvable");
        QStringList seen;
        QXmlStreamReader reader(scratch.read("report.xml"));
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement)
                seen << reader.name().toString() << reader.attributes().value("name").left(7).toString();
        }
        QVERIFY(!reader.hasError() && seen.contains("failure") && seen.contains("<b>&\"x\""));
    }

    void playtestGivesTheSameForAnyNumberOfJobs() {
        const Scratch scratch;
        Random random(3);
        for (const Level& level :
             {Level(shuffledLevel(random, 6, 4, 2)), loadLevel(":/sample-pack/levels/tight-corner.json")}) {
            const auto play = [&](const QString& jobs, const QString& seed) {
                QJsonObject line = cli({"playtest", scratch.write("a.json", level), "--json", "--bot",
                                        "casual", "--runs", "300", "--jobs", jobs, "--seed", seed})
                                       .lines()
                                       .value(0);
                line.remove("milliseconds");
                return line;
            };
            const QJsonObject line = play("1", "5");
            QCOMPARE(play("3", "5"), line);
            QVERIFY(play("1", "6") != line);
            QVERIFY(line["interval"][0].toDouble() < line["winRate"].toDouble() &&
                    line["winRate"].toDouble() < line["interval"][1].toDouble());
            QCOMPARE(line["stars"][0].toDouble() + line["stars"][1].toDouble() + line["stars"][2].toDouble(),
                     1.0);
        }
    }
};

SW_SUITE(CommandsTest);
#include "commands_test.moc"
