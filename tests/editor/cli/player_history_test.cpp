#include <QJsonArray>
#include <QProcess>

#include "../players/made_up_players.h"
#include "../playtests.h"
#include "../scratch.h"
#include "level/tester_keys.h"
#include "support/files/level_file.h"
#include "support/files/manifest_file.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// A pack of ten levels named "Level 1" and so on, and exports beside it.
struct PlayedGame {
    PlayedGame() {
        Random random(1);
        std::vector<Level> levels;
        while (levels.size() < 10) {
            levels.emplace_back(shuffledLevel(random, 5 + static_cast<int>(levels.size()) / 2, 4, 2));
            infoOf(levels.back()).name = "Level " + std::to_string(levels.size());
        }
        pack.writePack(levels);
    }

    QString exportOf(const QByteArray& contents) {
        return files.write(QString("week%1.csv").arg(++exports), contents);
    }
    QString week(int number, MadeUpPlayers players = {.players = 300, .levels = 10}) {
        Random random(number);
        players.firstSecond += (number - 1) * 7 * 86'400;
        return exportOf(plainEventsOf(players.play(random)));
    }
    Outcome run(const QString& command, const QStringList& more = {}) const {
        return runProgram("stackwright-cli", QStringList{command, pack.path(), "--json"} + more,
                          {"XDG_CACHE_HOME=" + files.path("cache")});
    }
    QList<QJsonObject> calibrate(const QStringList& more = {}) const {
        return run("calibrate", more).lines();
    }
    QList<QJsonObject> report(const QStringList& more = {}) const {
        return run("report", QStringList{"--out", files.path("report.html")} + more).lines();
    }
    void change(const std::function<void(PackManifest&)>& edit) const {
        PackListing listing = listPack(pack.path());
        edit(listing.manifest);
        saveManifest(listing.manifestPath(), listing.manifest);
    }
    void addASpare(int number) const {
        const QString file = QString("%1.json").arg(number);
        Level level = loadLevel(pack.path(file));
        std::get<sort::Level>(level).containers.push_back({.capacity = 4});
        pack.write(file, level);
    }
    bool git(const QStringList& arguments) const {
        QProcess process;
        process.start("git", QStringList{"-C", pack.path(), "-c", "user.name=A", "-c",
                                         "user.email=a@example.com", "-c", "commit.gpgsign=false"} +
                                 arguments);
        return process.waitForFinished() && process.exitCode() == 0;
    }
    bool commit() const { return git({"add", "."}) && git({"commit", "-m", "Work"}); }

    Scratch pack;
    Scratch files;
    int exports = 0;
};

QStringList flagsOfChoice(const QJsonObject& question, int choice) {
    return question["choices"][choice]["flags"].toVariant().toStringList();
}

}  // namespace

class PlayerHistoryTest : public QObject {
    Q_OBJECT

private slots:
    void anOpenQuestionStoresNothingAndItsAnswerIsKept() {
        PlayedGame game;
        const QString first = game.exportOf("level,-tried,wins\n1,50,40\n");
        const Outcome asked = game.run("calibrate", {"--write", "--players", first});
        QVERIFY(asked.exit == 3 && !QFileInfo::exists(game.pack.path("players")));
        QCOMPARE(game.run("report", {"--out", game.files.path("r.csv"), "--players", first}).exit, 3);
        QVERIFY(!QFileInfo::exists(game.files.path("r.csv")));
        QCOMPARE(
            game.calibrate(QStringList{"--write", "--players", first} + flagsOfChoice(asked.lines().at(0), 0))
                .at(0)["observedAttempts"],
            50);
        const QString second = game.exportOf("level,-tried,wins\n1,70,40\n");
        QCOMPARE(game.calibrate({"--players", second}).at(0)["observedAttempts"], 70);
        QCOMPARE(game.run("calibrate", {"--players", second, "--ask-again"}).exit, 3);
    }

    void noImportErasesAnother() {
        PlayedGame game;
        const QString week = game.week(1);
        const QList<QJsonObject> first = game.calibrate({"--write", "--players", week});
        const QString two = game.exportOf("level,attempts,wins\n2,100,50\n3,100,40\n");
        game.calibrate({"--write", "--players", two, "--date", "2026-01-09"});
        game.calibrate({"--write", "--players", week});
        QCOMPARE(QDir(game.pack.path("players")).entryList(QDir::Files).size(), 2);
        const QList<QJsonObject> newest = game.calibrate();
        QCOMPARE(newest.at(1)["observedAttempts"], 100);
        QCOMPARE(newest.at(5)["observedAttempts"], first.at(5)["observedAttempts"]);
        game.calibrate({"--write", "--sets", "added-up"});
        QCOMPARE(game.report().at(1)["playerAttempts"], first.at(1)["observedAttempts"].toInt() + 100);
    }

    void eachReleaseInAnExportIsASetAndTheNextWeekIsReadWhole() {
        PlayedGame game;
        const QString week = game.exportOf("level,app_version,attempts,wins\n1,1.4,100,50\n2,1.5,200,150\n");
        for (const QString release : {"1.4", "1.5", "1.4"}) {
            game.calibrate({"--players", week, "--only", "app_version=" + release, "--write"});
        }
        QCOMPARE(listPack(game.pack.path()).manifest.imports.all().size(), 2);
        const QString next = game.exportOf("level,app_version,attempts,wins\n1,1.6,100,80\n");
        const QList<QJsonObject> levels = game.calibrate({"--players", next, "--write"});
        QCOMPARE(levels.value(0)["observedWinRate"], 0.8);
        QCOMPARE(levels.value(1)["observedWinRate"], 0.75);
    }

    void twoPeoplesImportsMergeInGit() {
        PlayedGame game;
        game.calibrate({"--write", "--players", game.week(1)});
        QVERIFY(game.git({"init", "-b", "ours"}) && game.commit() && game.git({"checkout", "-b", "theirs"}));
        const QList<QJsonObject> theirs = game.calibrate({"--write", "--players", game.week(3)});
        QVERIFY(game.commit() && game.git({"checkout", "ours"}));
        game.calibrate({"--write", "--players", game.week(2)});
        QVERIFY(game.commit() && game.git({"merge", "theirs", "-m", "Merge"}));
        QCOMPARE(listPack(game.pack.path()).manifest.imports.all().size(), 3);
        QVERIFY(std::abs(game.report().at(9)["predictedWinRate"].toDouble() -
                         theirs.at(9)["predictedWinRate"].toDouble()) < 1e-4);
    }

    void aBrokenSetIsNamedAndStopsNothingElse() {
        PlayedGame game;
        const QString week = game.week(1);
        game.calibrate({"--write", "--players", week});
        const QString file = "players/" + QDir(game.pack.path("players")).entryList(QDir::Files).at(0);
        const QByteArray broken = "<<<<<<< ours\n" + game.pack.read(file);
        game.pack.write(file, broken);
        QCOMPARE(game.run("solve").exit, 0);
        QVERIFY(game.run("validate").output.contains("players-unreadable"));
        const Outcome again = game.run("calibrate", {"--write", "--players", week});
        QVERIFY2(again.exit == 2 && again.errors.contains(file + ": line 1"), qPrintable(again.errors));
        QCOMPARE(game.pack.read(file), broken);
    }

    void aReorderLeavesTheFitAndTheMeasuredFunnelAlone() {
        PlayedGame game;
        const QString week = game.week(1);
        const QList<QJsonObject> before = game.calibrate({"--write", "--players", week});
        const Calibration fit = listPack(game.pack.path()).manifest.calibration;
        game.change([](PackManifest& manifest) { std::ranges::reverse(manifest.levels); });
        for (const QStringList& flags : {QStringList{"--write"}, {"--write", "--players", week}}) {
            const QList<QJsonObject> after = game.calibrate(flags);
            QCOMPARE(listPack(game.pack.path()).manifest.calibration, fit);
            for (const char* key : {"observedWinRate", "observedReach", "observedLost"})
                QCOMPARE(after.at(7)[key], before.at(2)[key]);
        }
        // Without any history, the names still tell the order.
        QVERIFY(QDir(game.pack.path("players")).removeRecursively());
        const QList<QJsonObject> fresh = game.calibrate({"--players", week, "--numbering", "names"});
        QCOMPARE(fresh.at(7)["observedLost"], before.at(2)["observedLost"]);
        QVERIFY(std::abs(fresh.at(9)["reach"].toDouble() - before.at(9)["reach"].toDouble()) < 0.1);
    }

    void aLevelThatWasNeverExportedGetsNoFigures() {
        PlayedGame game;
        QCOMPARE(game.run("export", {"--to", "json", "--out", game.files.path("game")}).exit, 0);
        game.addASpare(4);
        const Outcome outcome = game.run("calibrate", {"--players", game.week(1)});
        QVERIFY2(outcome.exit == 0 && outcome.errors.contains("1 level are of an earlier version"),
                 qPrintable(outcome.errors));
        QVERIFY(outcome.lines().at(3)["observedWinRate"].isNull() &&
                outcome.lines().at(3)["playersOutdated"] == true);
        QVERIFY(outcome.lines().at(4)["observedWinRate"].isDouble());
    }

    void aChangedLevelIsAskedAboutAndShowsBeforeAndAfter() {
        PlayedGame game;
        const double before =
            game.calibrate({"--write", "--players", game.week(1)}).at(7)["observedWinRate"].toDouble();
        game.addASpare(8);
        const QJsonValue forecast = game.report().at(7)["predictedWinRate"];
        const QStringList import{
            "--players", game.week(2, {.players = 300, .levels = 10, .winRate = [](int) { return 0.9; }})};
        const QJsonObject question = game.calibrate(import).at(0);
        QCOMPARE(question["question"], "played");
        QVERIFY(game.calibrate(import + flagsOfChoice(question, 1)).at(7)["observedWinRate"].isNull());
        game.calibrate(import + flagsOfChoice(question, 0) << "--write");
        const QList<QJsonObject> after = game.report();
        QVERIFY(std::abs(after.at(7)["winRateBeforeChange"].toDouble() - before) < 1e-4 &&
                after.at(7)["playerWinRate"].toDouble() > 0.8);
        QCOMPARE(after.at(7)["forecastOfChange"], forecast);
        QVERIFY(after.at(6)["forecastOfChange"].isNull() &&
                game.files.read("report.html").contains("The forecast was"));
    }

    void aCliffAfterAnEasyLevelIsFlaggedAndFixedFirst() {
        PlayedGame game;
        Random random(1);
        const PlayedAttempts attempts = MadeUpPlayers{
            .players = 400, .levels = 10, .leavesAfterAWin = [](int level) {
                return level == 2 ? 0.3 : 0.01;
            }}.play(random);
        game.calibrate({"--write", "--players", game.exportOf(plainEventsOf(attempts))});
        game.addASpare(1);
        const QList<QJsonObject> lines = game.report();
        const std::map<int, PlayerRecord> truth = trueTotalsOf(attempts);
        for (int level = 1; level < 10; ++level) {
            const QJsonObject& line = lines.at(level - 1);
            QVERIFY(std::abs(line["observedLost"].toDouble() -
                             1.0 * *truth.at(level).left / *truth.at(level).players) < 1e-4);
            QVERIFY(std::abs(line["observedReach"].toDouble() - *truth.at(level).players / 400.0) < 1e-4);
            QCOMPARE(line["flags"].toString().contains("Players leave"), level == 2);
        }
        QVERIFY(lines.at(9)["observedLost"].isNull());
        const QString fixes =
            QString(game.files.read("report.html")).section("Fix these first", 1).section("</ol>", 0, 0);
        QVERIFY(fixes.section("<li>", 1, 1).contains("2. Level 2") && fixes.count("<li>") == 5 &&
                !fixes.contains("earlier version"));
    }

    void armsAreShownApart() {
        PlayedGame game;
        Random random(1);
        PlayedAttempts attempts;
        for (const QString prefix : {"<b>", "c"}) {
            const auto rate = [&](int level) { return level == 3 && prefix == "c" ? 0.2 : 0.89; };
            std::ranges::copy(
                MadeUpPlayers{
                    .players = 200, .levels = 10, .winRate = rate, .leavesAfterALoss = 0.1, .prefix = prefix}
                    .play(random),
                std::back_inserter(attempts));
        }
        const auto armOf = [](const PlayedAttempt& each) {
            return QByteArray(each.player.startsWith('c') ? ",c" : ",<b>");
        };
        const QList<QJsonObject> lines = game.report(
            {"--players", game.exportOf(plainEventsOf(attempts, ",bucket", armOf)), "--arms", "bucket"});
        std::erase_if(attempts, [](const PlayedAttempt& each) { return !each.player.startsWith('c'); });
        const std::map<int, PlayerRecord> truth = trueTotalsOf(attempts);
        QCOMPARE(lines.at(2)["arms"]["c"]["attempts"], truth.at(3).attempts);
        QVERIFY(std::abs(lines.at(2)["arms"]["c"]["winRate"].toDouble() - truth.at(3).winRate()) < 1e-4);
        QCOMPARE(lines.at(5)["arms"]["c"]["reach"], *truth.at(6).players / 200.0);
        for (int level = 0; level < 10; ++level)
            QVERIFY(lines.at(level)["armsDiffer"] == (level == 2) &&
                    lines.at(level)["funnelsDiffer"] == true);
        const QByteArray page = game.files.read("report.html");
        QVERIFY(page.contains("The funnels differ beyond chance") && page.contains("Won in &lt;b&gt;") &&
                !page.contains("in <b>"));
    }

    void playersAndTestersUnfinishedGamesCountAlike() {
        const Scratch scratch;
        const Level level = sortLevel(2, "AB/BA/-");
        scratch.writePack({level});
        TesterGame open = gameOf(level, "1.json", 1, {{0, 2}});
        open.ending = TesterGame::Ending::Unfinished;
        const Tester tester{"t",
                            "Zenobia",
                            1,
                            {open, gameOf(level, "1.json", 2, {{0, 2}, {1, 0}})},
                            {{open.level, 4, "fine"}}};
        const QStringList files{scratch.write("in/t.json", QByteArray::fromStdString(writeResults(tester))),
                                scratch.write("in/p.csv", "level,attempts,wins,fails\n1,10,4,1\n")};
        const auto run = [&](const QStringList& more) {
            return runProgram("stackwright-cli",
                              QStringList{more.front(), scratch.path(), "--json"} + more.mid(1))
                .lines()
                .at(0);
        };
        const QJsonObject all = run(QStringList{"calibrate", "--write", "--players"} + files);
        QVERIFY(all["observedAttempts"] == 12 && all["observedWins"] == 5 && all["observedLosses"] == 1 &&
                all["observedUnfinished"] == 6);
        run({"calibrate", "--write", "--unfinished", "left-out"});
        const QJsonObject finished = run({"report", "--out", scratch.path("r.html")});
        QVERIFY(finished["playerAttempts"] == 6 && finished["observedUnfinished"] == 6 &&
                finished["testerNotes"] == "Tester 1, 4 of 5: fine");
        QVERIFY(!(scratch.read("pack.json") + scratch.read("r.html")).contains("Zenobia"));
        QCOMPARE(listPack(scratch.path()).manifest.testers.all().at(0).name, "Zenobia");
    }

    void bothSidesOfAComparisonGetOneCalibration() {
        const PlayedGame old;
        PlayedGame game;
        const MadeUpPlayers weak{
            .players = 300, .levels = 10, .winRate = [](int level) { return 0.6 - 0.04 * level; }};
        const double predicted =
            game.calibrate({"--write", "--players", game.week(1, weak)}).at(7)["predictedWinRate"].toDouble();
        game.change([](PackManifest& manifest) { manifest.economy.emplace().interstitialEvery = 2; });
        old.change([](PackManifest& manifest) { manifest.economy.emplace().interstitialEvery = 2; });
        game.addASpare(8);
        const QList<QJsonObject> lines = old.run("diff", {game.pack.path(), "--per-starter"}).lines();
        QCOMPARE(lines.size(), 1);
        QMap<QString, QJsonObject> fields;
        for (const QJsonValue field : lines[0]["fields"].toArray())
            fields[field["name"].toString()] = field.toObject();
        QVERIFY(std::abs(fields["winRate"]["old"].toDouble() - predicted) < 1e-4);
        QVERIFY(fields["lostHere"]["new"].toDouble() < fields["lostHere"]["old"].toDouble());
        const auto change = [&](const char* key) {
            return lines[0]["perStarter"]["new"][key].toDouble() -
                   lines[0]["perStarter"]["old"][key].toDouble();
        };
        QVERIFY(change("reach") > 0 && change("attempts") < 0 && change("ads") < 0);
    }

    void starSharesFollowTheGamesParAndTheParFollowsAnExport() {
        const Scratch scratch;
        scratch.write(
            "game/level1.json",
            QByteArray(R"({"par": 2, "capacity": 3, "tubes": [[1, 2, 3], [2, 3, 1], [3, 1, 2], [], []]})"));
        const QString profile = scratch.write(
            "profile.json",
            QByteArray(
                R"({"format": 1, "kind": "sort", "fields": {"containers": "tubes", "levelCapacity": "capacity", "par": "par"}, "rules": {"move": "run", "win": "full"}})"));
        const auto run = [&](const QStringList& arguments) {
            return runProgram("stackwright-cli", arguments + QStringList("--json"));
        };
        const auto report = [&] {
            return run({"report", scratch.path("pack"), "--out", scratch.path("r.csv")}).lines().value(0);
        };
        const Outcome imported =
            run({"import", scratch.path("game"), "--profile", profile, "--out", scratch.path("pack")});
        QVERIFY2(imported.exit == 0, qPrintable(imported.errors));
        QVERIFY(report()["par"] == 2 && report()["crowdThreeStars"] == 0);

        const QString file = scratch.path("pack/levels/001.json");
        Level level = loadLevel(file);
        infoOf(level).stars.three = 30;
        saveLevel(file, level);
        const Outcome exported =
            run({"export", scratch.path("pack"), "--profile", profile, "--out", scratch.path("game")});
        QVERIFY2(exported.exit == 0, qPrintable(exported.errors));
        infoOf(level).stars.three.reset();
        saveLevel(file, level);
        const QJsonObject line = report();
        QVERIFY(line["par"] == 30 && line["crowdThreeStars"].toDouble() > 0.9 &&
                !line["flags"].toString().contains("impossible"));
    }
};

SW_SUITE(PlayerHistoryTest);
#include "player_history_test.moc"
