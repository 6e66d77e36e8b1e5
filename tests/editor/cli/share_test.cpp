#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

#include "../playtests.h"
#include "../scratch.h"
#include "level/board.h"
#include "level/level_format.h"
#include "level/tester_keys.h"
#include "support/notation.h"
#include "support/random_levels.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class ShareTest : public QObject {
    Q_OBJECT

    const Level level_ = sortLevel(2, "AB/BA/-");

    Tester ana() const {
        return {"1",
                "Ana",
                5,
                {gameOf(level_, "1.json", 1, {{0, 2}}), gameOf(level_, "1.json", 2, {{0, 2}, {1, 0}})}};
    }

    static QString save(const Scratch& scratch, const QString& name, const Tester& tester) {
        return scratch.write("in/" + name, QByteArray::fromStdString(writeResults(tester)));
    }

    static Outcome review(const Scratch& scratch, const QStringList& results) {
        return runProgram("stackwright-cli", QStringList{"report", scratch.path(), "--json", "--out",
                                                         scratch.path("out.html"), "--players"} +
                                                 results);
    }

private slots:

    void theWebAssemblyPlaysRandomGamesAsTheNativeRulesDo() {
        QList<QJsonObject> games;
        for (int seed = 0; seed < 300; ++seed) {
            Dice dice(seed, seed % 100);
            const Level level = seed % 2 == 0 ? Level(anySortLevel(dice)) : Level(anyHexLevel(dice, 19));
            Board board(level);
            Line line;
            for (Line legal; line.size() < 40 && board.status() == Status::Playing; board.play(line.back())) {
                board.listMoves(legal);
                line.push_back(dice.pick(legal));
            }
            const auto parsed = [](const std::string& text) {
                return QJsonDocument::fromJson(QByteArray::fromStdString(text));
            };
            // Qt's JSON would round a seed of 64 bits.
            QJsonObject keys = parsed(writeLevel(level)).object();
            if (QJsonObject spawn = keys["spawn"].toObject(); !spawn.empty()) {
                spawn["seed"] = seed;
                keys["spawn"] = spawn;
            }
            games << QJsonObject{{"level", keys}, {"moves", parsed(writeLine(line)).array()}};
        }
        QCOMPARE(wasmDifferenceOn(games), "");
    }

    void aPageHasNoneOfALevelsOwnKeys() {
        sort::Level level = sortLevel(2, "AB/BA/-");
        level.info.extra["designerComment"] = level.rulesExtra["why"] = level.containers[0].extra["todo"] =
            "\"secret\"";
        const Scratch scratch;
        QCOMPARE(runProgram("stackwright-cli",
                            {"share", scratch.write("1.json", level), "--out", scratch.path("page.html")})
                     .exit,
                 0);
        const QString packed = QRegularExpression(">\\s*([A-Za-z0-9+/=]{9999,})")
                                   .match(QString(scratch.read("page.html")))
                                   .captured(1);
        const QByteArray contents =
            qUncompress(QByteArray("\0\1\0\0", 4) + QByteArray::fromBase64(packed.toLatin1()));
        QVERIFY(contents.contains("containers") && !contents.contains("secret"));
    }

    void aPageLeavesOutWhatCannotBePlayedAndSaysSo() {
        const Scratch scratch;
        Level strange = level_;
        infoOf(strange).unsupported = {"portals"};
        scratch.writePack({level_, strange});
        const auto share = [&](const QString& path, const QString& out) {
            return runProgram("stackwright-cli", {"share", path, "--json", "--out", scratch.path(out)});
        };
        const Outcome both = share(scratch.path(), "a.html");
        QVERIFY2(both.exit == 1 && both.errors.contains("2.json") && both.lines().value(0)["levels"] == 1,
                 qPrintable(both.errors));
        QCOMPARE(share(scratch.path("1.json"), "b.html").exit, 0);
        QCOMPARE(share(scratch.path("2.json"), "c.html").exit, 1);
        QVERIFY(!QFile::exists(scratch.path("c.html")));
        QCOMPARE(share(scratch.path(), "pack.json").exit, 2);
        QCOMPARE(share(scratch.path("none.json"), "d.html").exit, 2);
    }

    void resultsCountOnceInAnyOrderAndOlderVersionsApart() {
        const Scratch scratch;
        scratch.writePack({level_, sortLevel(2, "AB/BA/-/-")});
        Tester late = ana();
        late.notes = {{late.games[0].level, 4, "<b>=fine</b>"}};
        late.games.push_back(gameOf(sortLevel(2, "AB/AB/-"), "2.json", 3, {{0, 2}}));
        Tester early = ana();
        early.revision = 1;
        early.games.back() = gameOf(level_, "1.json", 2, {{0, 2}});
        early.games.back().ending = TesterGame::Ending::Unfinished;
        early.notes = {{late.games[0].level, 1, "bad"}};
        const QString first = save(scratch, "early.json", early);
        const QString second = save(scratch, "late.json", late);
        for (const QStringList& files : {QStringList{first, second, second}, {second, first}}) {
            const Outcome outcome = review(scratch, files);
            QCOMPARE(outcome.exit, 0);
            const QJsonObject row = outcome.lines().value(0);
            QVERIFY(row["playerAttempts"] == 2 && row["playerWinRate"] == 0.5 &&
                    row["playersOutdated"] == false);
            QCOMPARE(row["testerNotes"], "Tester 1, 4 of 5: <b>=fine</b>");
            QCOMPARE(outcome.lines().value(1)["playersOutdated"], true);
            QVERIFY(scratch.read("out.html").contains("&lt;b&gt;=fine"));
        }
        QCOMPARE(
            runProgram("stackwright-cli", {"calibrate", scratch.path(), "--write", "--players", second}).exit,
            0);
        QCOMPARE(review(scratch, {second}).lines().value(0)["playerAttempts"], 2);
    }

    void theReportGivesTheCountAndNoGameWithoutAMoveIsInIt() {
        const Scratch scratch;
        scratch.writePack({level_});
        Tester tester = ana();
        tester.games.push_back(gameOf(level_, "1.json", 3, {}));
        QCOMPARE(review(scratch, {save(scratch, "ana.json", tester)}).lines().value(0)["playerAttempts"], 2);
        QVERIFY(scratch.read("out.html").contains(">50% of 2<"));
    }

    void damagedResultsAreRefusedByNameAndStopNoOthers() {
        const Scratch scratch;
        scratch.writePack({level_});
        Tester cheat = ana();
        cheat.id = "2";
        Tester clumsy = cheat;
        cheat.games[0].ending = TesterGame::Ending::Won;
        clumsy.games[1].actions[0].to = 400;
        const QByteArray whole = QByteArray::fromStdString(writeResults(ana()));
        const QList<std::pair<QString, QString>> faults{
            {save(scratch, "cheat.json", cheat), "game 1, on 1.json: its moves do not lead"},
            {save(scratch, "clumsy.json", clumsy), "game 2, on 1.json: the rules do not allow its action 1"},
            {save(scratch, "lost.json", {"3", {}, 1, {gameOf(sortLevel(2, "AB/-"), "x.json", 1, {})}}),
             "none of its games"},
            {scratch.write("in/cut.json", whole.chopped(30)), "line "},
            {scratch.write("in/huge.json", whole + QByteArray(5 << 20, ' ')),
             "larger than the limit of 4 MB"},
            {scratch.write("in/chat.txt", "Here: STACKWRIGHT1:f2e0123"), "the text is cut off"},
            {scratch.write("in/noise.txt", "STACKWRIGHT1:f2e0123:END"), "the text is damaged"}};
        QStringList files{save(scratch, "good.json", ana())};
        for (const auto& [file, cause] : faults) files << file;
        const Outcome outcome = review(scratch, files);
        QCOMPARE(outcome.exit, 2);
        QCOMPARE(outcome.lines().value(0)["playerAttempts"], 2);
        for (const auto& [file, cause] : faults)
            QVERIFY2(outcome.errors.contains(file + ": " + cause), qPrintable(outcome.errors));
    }
};

SW_SUITE(ShareTest);
#include "share_test.moc"
