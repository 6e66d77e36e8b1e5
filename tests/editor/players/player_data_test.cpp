#include "made_up_players.h"
#include "support/files/file_error.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Each level's index, wins, attempts and moves; or the question's key; or the refusal.
QString figuresIn(const QByteArray& table, const QStringList& flags = {},
                  const QStringList& names = {"A", "B", "C"}, const QStringList& ids = {"a1", "b2", "1"}) {
    try {
        const PlayerImport import = importOfPlayers(table, madeUpTarget(names, ids), flags);
        if (import.question) return import.question->key + "?";
        QStringList figures;
        for (const PlayedLevel& level : import.set.levels) {
            const PlayerRecord& record = level.record;
            if (record.attempts > 0)
                figures << QString("%1:%2/%3@%4")
                               .arg(std::stoi(level.version.file) - 1)
                               .arg(record.wins)
                               .arg(record.attempts)
                               .arg(record.moves.value_or(0));
        }
        return figures.join(' ');
    } catch (const FileError& error) {
        return QString(error.what()).section("players.csv: ", 1);
    }
}

}  // namespace

class PlayerDataTest : public QObject {
    Q_OBJECT
private slots:
    void everyWayOfSavingGivesTheSameFigures() {
        for (const char* table : {"id,attempts,wins,moves\na1,1200,900,12.5\nb2,10,0,\n",
                                  "\xEF\xBB\xBFOur players;;;\r\n;;;\r\nLevel No.;Plays;Won;Avg "
                                  "moves\r\n1;1.200;900;12,5\r\n;;;\r\n2; 10 ;0;-\r\n",
                                  "Wins\tNUMBER\tAttempts\tMoves\n900\t1\t1 200\t12.5\n0\t2\t10\n5\t99\t7",
                                  "a1,\"1,200\",900,12.5\nb2,10.0,0"})
            QCOMPARE(figuresIn(table), "0:900/1200@12.5 1:0/10@0");
        for (const QByteArray none : {"#DIV/0!", "N/A", "null"})
            QCOMPARE(figuresIn("id,attempts,wins,moves\nb2,10,0," + none), "1:0/10@0");
    }

    void straySpacesAndSpacedHeadingsChangeNothing() {
        for (const char* table :
             {"level,day,attempts,wins,notes\nLevel\u00A02,2026-01-01,1,1,a\tb\nLevel 2,2026-01-02,1,0,",
              "Event Name,Event Json,User Properties\n"
              R"(level_complete,"{""level"": 2}","{""level"": 3}")"
              "\n"
              R"(level_fail,"{""level"": 2}","{""level"": 3}")"})
            QCOMPARE(figuresIn(table), "1:1/2@0");
    }

    void everyShapeOfExportGivesTheSameFigures() {
        for (
            const char* table :
            {"Level,Users Started,Users Completed,Starts,Completes,Fails,Win Rate,Avg "
             "Moves\n2,2,2,4,2,2,50.0%,11\nTotal,2,2,4,2,2,50.0%,11",
             "level,platform,attempts,wins,moves\n3,ios,0,0,\n2,ios,3,1,10\n2,android,1,1,12\n2,All,4,2,11",
             "asset,wins,fails,moves\nStage 8.asset,2,2,11", "level,attempts,win %,moves\n2,4,50,11",
             "level,attempts,wins,wins %,moves\n2,4,2,50%,11",
             "event_timestamp,event_name,user_pseudo_id,level_name,success,moves\n"
             "1797000003,level_end,u,Level 2,true,10\n1797000000,level_start,u,Level "
             "2,,\n1797000000,level_start,u,Level 2,,\n"
             "1797000001,level_end,u,Level 2,0,4\n1797000002,level_start,u,Level "
             "2,,\n1797000002,ad_shown,u,,,\n"
             "1797000000,level_start,v,Level 2,,\n1797000004,level_start,v,Level "
             "2,,\n1797000005,level_end,v,Level 2,1,12",
             // A spreadsheet has rounded the times.
             "user_id;client_ts;event_id;moves\nu;1,8E+09;Fail:W1:Level_002;\nu;1,8E+09;Fail:W1:Level_002;\n"
             "u;1,8E+09;Complete:W1:Level_002;10\nv;1,8E+09;Complete:W1:Level_002;12",
             "event_name,user_pseudo_id,event_params.key,event_params.value.string_value,event_params.value."
             "int_value\n"
             "level_fail,u,level_name,Level 2,\nlevel_fail,u,level_name,Level "
             "2,\nlevel_end,u,level_name,Level 2,\n,,success,,1\n,,moves,,11\n"
             "level_complete,v,level_name,Level 2,",
             R"({"user_id": "a", "event_name": "level_end", "event_params": [{"key": "level", "value": {"int_value": "2"}}, {"key": "success", "value": {"string_value": null, "int_value": 0}}]})"
             "\n\n"
             R"({"data": {"user_id": "b", "event_name": "level_fail", "level": 2}})"
             "\r\n"
             R"({"user_id": "c", "event_name": "level_end", "level": 2, "success": true, "moves": 11})"
             "\n"
             R"({"user_id": "d", "event_name": "level_complete", "level": 2})",
             R"([{"level": 2, "attempts": 4, "wins": 2, "moves": 11}])",
             "level,level_version,attempts,wins,moves\n2,10,4,2,11\n2,9,50,1,30"})
            QCOMPARE(figuresIn(table), "1:2/4@11");
    }

    void countedEventsAreAddedUp() {
        QCOMPARE(figuresIn("# Free form 1\n# 20260101-20260128\n\nEvent name,level,Event count,Total "
                           "users\n,,57,9,Grand total\n"
                           "level_start,2,30,9\nlevel_complete,2,9,9\nlevel_fail,2,18,7"),
                 "1:9/30@0");
        QCOMPARE(figuresIn("level,result,count\n2,win,9\n2,lose,21"), "1:9/30@0");
    }

    void aSubtotalIsShownByItsSumsOrAskedAbout() {
        const QByteArray rows =
            "level,platform,attempts,wins\n2,a,60,6\n2,b,40,4\n3,a,50,5\n3,b,30,3\n3,c,80,8\n";
        QCOMPARE(figuresIn(rows + "2,c,100,10"), "1:10/100@0 2:8/80@0");
        QCOMPARE(figuresIn(rows + "2,c,101,10"), "subtotal?");
        QCOMPARE(figuresIn(rows + "2,c,101,10", {"--keep", "c"}), "1:20/201@0 2:16/160@0");
        QCOMPARE(figuresIn(rows + "2,c,20,10"), "1:20/120@0 2:16/160@0");
    }

    void worldsThatCountAnewNeedToBeToldSo() {
        const QByteArray events =
            "event_id\nComplete:World2:Level_1\nFail:World1:Level_1\nFail:World1:Level_2";
        QCOMPARE(figuresIn(events), "numbering?");
        QCOMPARE(figuresIn(events, {"--numbering", "order"}), "0:0/1@0 1:0/1@0 2:1/1@0");
        QCOMPARE(figuresIn(events, {"--skip", "World2"}), "0:0/1@0 1:0/1@0");
    }

    void aNameComesBeforeAPlace() {
        const QStringList names{"Daily", "Level 1", "Level 2"};
        QCOMPARE(figuresIn("level,attempts,wins\nLevel 1,5,1\nlevel_02,5,2\nLevel 3,5,3\ndaily,5,4", {},
                           names, {}),
                 "0:4/5@0 1:1/5@0 2:2/5@0");
        QCOMPARE(figuresIn("name,attempts,wins\nLevel 2,5,1", {}, names, {}), "2:1/5@0");
        QCOMPARE(figuresIn("no,name,attempts,wins\n1,Level 2,5,1\n2,Other,5,2", {}, names, {}),
                 "1:2/5@0 2:1/5@0");
        QCOMPARE(figuresIn("level,attempts,wins\nLevel 1,5,1\n3,5,3", {}, {"A", "B", "C"}, {}),
                 "0:1/5@0 2:3/5@0");
        QCOMPARE(figuresIn("level,attempts,wins\nA,5,1", {}, {"A", "A", "B"}, {}), "name?");
        QCOMPARE(figuresIn("level,attempts,wins\nA,5,1", {"--level", "A=2.json"}, {"A", "A", "B"}, {}),
                 "1:1/5@0");
    }

    void aNumberThatCouldMeanTwoLevelsIsAskedAbout() {
        const QStringList names{"Daily", "Level 1", "Level 2"};
        const QByteArray first = "level,attempts,wins\n1,5,1";
        QCOMPARE(figuresIn(first, {}, names, {}), "numbering?");
        QCOMPARE(figuresIn(first, {"--numbering", "1"}, names, {}), "0:1/5@0");
        QCOMPARE(figuresIn(first, {"--numbering", "names"}, names, {}), "1:1/5@0");
        QCOMPARE(figuresIn("number,attempts,wins\n1,5,1", {}, names, {}), "0:1/5@0");
        QCOMPARE(figuresIn(first), "numbering?");
        QCOMPARE(figuresIn("number,attempts,wins\n0,5,1\n3,5,1"), "numbering?");
        QCOMPARE(figuresIn("number,attempts,wins\n0,5,1\n1,5,2"), "0:1/5@0 1:2/5@0");
        QCOMPARE(figuresIn("number,attempts,wins\n0,1,1\n1,50,2"), "numbering?");
    }

    void countingFromZeroIsKeptForAnExportThatLacksTheFirstLevel() {
        ImportTarget target = madeUpTarget({"A", "B", "C"});
        target.manifest.imports =
            FigureSets({importOfPlayers("level,attempts,wins\n0,5,1\n1,5,2", target).set});
        QCOMPARE(importOfPlayers("level,attempts,wins\n2,9,4", target).set.levels.at(2).record.wins, 4);
        QCOMPARE(importOfPlayers("stage,attempts,wins\n2,9,4", target).set.levels.at(1).record.wins, 4);
    }

    void whatIsWrongIsNamedWithItsLine() {
        QCOMPARE(figuresIn("id,attempts,wins\na1,5,6"), "line 2: there are more wins than attempts");
        QCOMPARE(figuresIn("id,attempts,wins\na1,5,1\na1,5,1"), "line 3: level “a1” is on line 2 already");
        QVERIFY(figuresIn("id,attempts,wins\na1,1,200,900").contains("needs quotes"));
        QVERIFY(figuresIn("id,attempts,wins\na1,many,1").startsWith("line 2: expected a whole number"));
        QCOMPARE(figuresIn("id,attempts,wins\na1,5,1\n\"b2,5,1"), "line 3: a quotation mark is never closed");
        QCOMPARE(figuresIn(""), "the file is empty");
    }
};

SW_SUITE(PlayerDataTest);

#include "player_data_test.moc"
