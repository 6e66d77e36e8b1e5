#include <QJsonArray>
#include <QJsonDocument>

#include "../scratch.h"
#include "level/pack_format.h"
#include "support/files/pack_listing.h"
#include "support/notation.h"
#include "support/random_levels.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

std::vector<Level> shuffles(int count) {
    Random random(1);
    std::vector<Level> levels;
    while (std::ssize(levels) < count)
        levels.emplace_back(shuffledLevel(random, 4 + static_cast<int>(levels.size()) / 2, 4, 2));
    return levels;
}

QByteArray figuresFor(int levels) {
    QByteArray table = "user_id,event,level\n";
    for (int attempt = 0; attempt < 60 * levels; ++attempt)
        table += QString("secret%1,%2,%3\n")
                     .arg(attempt % 60)
                     .arg(attempt % 60 < 58 - attempt / 15 ? "win" : "fail")
                     .arg(attempt / 60 + 1)
                     .toUtf8();
    return table;
}

}  // namespace

class ProducerCommandsTest : public QObject {
    Q_OBJECT

private slots:

    void theReportBlamesTheMainLineThoughASideTrackLosesMore() {
        const Scratch scratch;
        const std::vector<Level> levels = shuffles(12);
        const QString pack = scratch.writePack({levels[0], levels[11]});
        const auto reportWith = [&](bool isSideTrack) {
            PackManifest manifest = listPack(pack).manifest;
            manifest.chapters = {{.name = "a", .levels = {"1.json"}},
                                 {.name = "b", .isSideTrack = isSideTrack, .levels = {"2.json"}}};
            scratch.write("pack.json", QByteArray::fromStdString(writeManifest(manifest)));
            runProgram("stackwright-cli", {"report", pack, "--out", scratch.path("r.html")});
            return scratch.read("r.html");
        };
        QVERIFY(reportWith(false).contains("level 2 loses the most"));
        QVERIFY(reportWith(true).contains("level 1 loses the most"));
    }

    void theTimeToThinkIsFittedToPlayersAndThenTimesEveryForecast() {
        const Scratch scratch;
        std::vector<Level> levels = shuffles(3);
        infoOf(levels[2]).timeLimit = 70;
        const QString pack = scratch.writePack(levels);
        const auto report = [&] {
            return runProgram("stackwright-cli", {"report", pack, "--json", "--out", scratch.path("r.csv")})
                .lines();
        };
        const QList<QJsonObject> assumed = report();
        QByteArray table = "user_id,event,level,duration_seconds\n";
        for (int row = 0; row < 60; ++row)
            table += QString("u%1,start,%2,\nu%1,win,%2,%3\n")
                         .arg(row / 2)
                         .arg(row % 2 + 1)
                         .arg(2 * assumed[row % 2]["seconds"].toDouble())
                         .toUtf8();
        const Outcome fit = runProgram("stackwright-cli", {"calibrate", pack, "--write", "--players",
                                                           scratch.write("events.csv", table)});
        QVERIFY2(fit.exit == 0, qPrintable(fit.errors));
        const QList<QJsonObject> fitted = report();
        QVERIFY(std::abs(fitted[0]["seconds"].toDouble() / assumed[0]["seconds"].toDouble() - 2) < 0.1);
        QVERIFY(fitted[2]["predictedWinRate"].toDouble() < assumed[2]["predictedWinRate"].toDouble() - 0.2);
        const QJsonObject played = runProgram("stackwright-cli", {"playtest", pack, "--json"}).lines().at(2);
        QVERIFY(!played["paceAssumed"].toBool() && played["winningSeconds"]["max"].toInt() <= 70);
        QVERIFY(std::abs(played["predictedWinRate"].toDouble() - fitted[2]["predictedWinRate"].toDouble()) <
                1e-3);
        QVERIFY(played["why"].toString().contains("when time runs out"));
    }

    void aStoredFitServesEveryCommandAndHoldsNoPlayersId() {
        const Scratch scratch;
        const QString pack = scratch.writePack(shuffles(12));
        const Outcome fit = runProgram(
            "stackwright-cli",
            {"calibrate", pack, "--json", "--write", "--players", scratch.write("p.csv", figuresFor(10))});
        QCOMPARE(fit.exit, 0);
        QVERIFY(listPack(pack).manifest.calibration.isCalibrated() &&
                !scratch.read("players/" + QDir(scratch.path("players")).entryList(QDir::Files).at(0))
                     .contains("secret"));
        const double predicted = fit.lines().at(11)["predictedWinRate"].toDouble();
        const Outcome report =
            runProgram("stackwright-cli", {"report", pack, "--json", "--out", scratch.path("r.html")});
        QVERIFY(std::abs(report.lines().at(11)["predictedWinRate"].toDouble() - predicted) < 1e-4);
        QCOMPARE(
            runProgram("stackwright-cli", {"playtest", scratch.path("12.json"), "--json", "--bot", "player"})
                .lines()
                .at(0)["predictedWinRate"]
                .toDouble(),
            predicted);
        const QByteArray page = scratch.read("r.html");
        QVERIFY(page.contains("fitted to your players on 10 levels") &&
                page.indexOf("Fix these first") < page.indexOf("class=\"curve\""));
    }

    void tooLittleDataIsSaidAndClaimsNothing() {
        const Scratch scratch;
        const Outcome fit =
            runProgram("stackwright-cli", {"calibrate", scratch.writePack(shuffles(4)), "--json", "--players",
                                           scratch.write("p.csv", figuresFor(3))});
        QVERIFY(fit.errors.contains("too little data"));
        QCOMPARE(fit.lines().at(3)["interval"], QJsonValue(QJsonArray{0, 1}));
        QCOMPARE(
            runProgram("stackwright-cli", {"playtest", scratch.path(), "--bot", "casual", "--skill", "0.5"})
                .exit,
            2);
    }

    void diffNamesOnlyWhatDiffers() {
        const std::vector<Level> old = shuffles(7);
        std::vector<Level> now{
            old[5], old[0], old[1], old[2], old[3], old[6], hexRow("AAAAA/-", "AAAAA", 10)};
        const std::array<Scratch, 2> packs;
        for (int level = 0; level < 6; ++level)
            infoOf(now[level]).id = std::array{"5", "0", "1", "2", "3", "6"}.at(level);
        std::vector<Level> named = old;
        for (int level = 0; level < 7; ++level) infoOf(named[level]).id = std::to_string(level);
        std::get<sort::Level>(now[3]).containers.push_back({});
        const Outcome diff = runProgram(
            "stackwright-cli", {"diff", packs[0].writePack(named), packs[1].writePack(now), "--json"});
        QStringList changes;
        for (const QJsonObject& line : diff.lines())
            changes << line["change"].toString() + " " + line["name"].toString();
        QCOMPARE(changes, (QStringList{"moved 1", "edited 4", "added 7", "removed 5"}));
        QCOMPARE(diff.lines()[0]["fields"][0],
                 QJsonValue(QJsonObject{{"name", "number"}, {"old", 6}, {"new", 1}}));
        QVERIFY(diff.exit == 0 && diff.output.contains("winRate"));
        QVERIFY(runProgram("stackwright-cli", {"diff", packs[0].path(), packs[0].path(), "--json"})
                    .output.isEmpty());
    }

    void tuneWritesCandidatesOrTheClosest() {
        const Scratch scratch;
        const QString level = scratch.write("level.json", shuffles(8).back());
        const Outcome tuned =
            runProgram("stackwright-cli", {"tune", level, "--win-rate", "0.4", "--count", "2", "--time-limit",
                                           "60", "--json", "--out", scratch.path("a")});
        QCOMPARE(tuned.exit, 0);
        QCOMPARE(listPack(scratch.path("a")).manifest.levels.size(), 2);
        QVERIFY(std::abs(tuned.lines().at(1)["winRate"].toDouble() - 0.4) <= 0.05 &&
                !tuned.lines()[1]["edits"].toArray().empty());
        const Outcome kept =
            runProgram("stackwright-cli", {"tune", level, "--win-rate", "0.02", "--keep", "pieces,goal",
                                           "--json", "--out", scratch.path("b")});
        QVERIFY(kept.exit == 3 && kept.lines().size() == 1 && kept.errors.contains("the closest"));
    }

    void variantsTakeNoSlotInAnExport() {
        const Scratch scratch;
        PackManifest pack = listPack(scratch.writePack(shuffles(4))).manifest;
        pack.variants["2.json"] = {"1.json", 4};
        pack.chapters = {{.name = "Main", .recipe = {.hardEvery = 2}, .levels = {"1.json"}},
                         {.name = "a: \"b\"", .isSideTrack = true, .levels = {"4.json"}}};
        scratch.write("pack.json", QByteArray::fromStdString(writeManifest(pack)));
        const Scratch game;
        for (const char* target : {"json", "unity"})
            QCOMPARE(runProgram("stackwright-cli",
                                {"export", scratch.path(), "--force", "--to", target, "--out", game.path()})
                         .exit,
                     0);
        const QJsonObject list = QJsonDocument::fromJson(game.read("LevelPack.json")).object();
        QCOMPARE(list["levelFiles"], QJsonValue(QJsonArray{"Level_001.json", "Level_002.json"}));
        QCOMPARE(list["variants"][0],
                 QJsonValue(
                     QJsonObject{{"levelNumber", 1}, {"afterLosses", 4}, {"levelFile", "Level_001b.json"}}));
        QVERIFY(list["chapters"][1]["isSideTrack"].toBool() && list["chapters"][1]["name"] == "a: \"b\"" &&
                list["tags"][0]["levelNumber"] == 2);
        QVERIFY(game.read("LevelPack.asset").contains("afterLosses: 4") &&
                game.read("Level_001b.asset").contains("levelNumber: 1"));
    }
};

SW_SUITE(ProducerCommandsTest);
#include "producer_commands_test.moc"
