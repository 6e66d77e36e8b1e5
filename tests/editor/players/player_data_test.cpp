#include "players/analytics/player_data.h"

#include "../scratch.h"
#include "support/files/file_error.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
using Names = std::vector<QString>;

/// In a pack of 3.json, 2.json and 1.json.
PlayerData dataIn(const QByteArray& table, const Names& names, const std::array<std::string, 3>& ids,
                  Numbering numbering = Numbering::Guess) {
    LevelSummaries summaries;
    for (std::size_t level = 0; level < ids.size(); ++level) {
        const auto known = std::make_shared<LevelSummary>();
        known->name = names[level];
        known->id = ids.at(level);
        known->gameFile = QString("Assets/Stage %1.asset").arg(7 + level);
        summaries.push_back(known);
    }
    PackManifest manifest;
    manifest.levels = {"3.json", "2.json", "1.json"};
    return loadPlayerData({Scratch().write("players.csv", table)}, manifest, summaries, numbering);
}

QString figuresIn(const QByteArray& table, const Names& names = {"3", "2", "1"},
                  const std::array<std::string, 3>& ids = {"a1", "b2", "1"}) {
    try {
        QStringList figures;
        for (const auto& [level, record] : dataIn(table, names, ids).records)
            figures << QString("%1:%2/%3@%4")
                           .arg(level)
                           .arg(record.wins)
                           .arg(record.attempts)
                           .arg(record.moves.value_or(0));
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

    void everyShapeOfExportGivesTheSameFigures() {
        for (
            const char* table :
            {"Level,Users Started,Users Completed,Starts,Completes,Fails,Win Rate,Avg "
             "Moves\n2,2,2,4,2,2,50.0%,11\nTotal,2,2,4,2,2,50.0%,11",
             "level_index,platform,attempts,wins,moves\n0,ios,0,0,\n1,ios,3,1,10\n1,android,1,1,12\n1,All,4,"
             "2,11",
             "asset,wins,fails,moves\nStage 8.asset,2,2,11", "level,attempts,win %,moves\n2,4,50,11",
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
             R"({"event_name": "level_end", "event_params": [{"key": "level", "value": {"int_value": "2"}}, {"key": "success", "value": {"string_value": null, "int_value": 0}}]})"
             "\n\n"
             R"({"data": {"event_name": "level_fail", "level": 2}})"
             "\r\n"
             R"({"event_name": "level_end", "level": 2, "success": true, "moves": 11})"
             "\n"
             R"({"event_name": "level_complete", "level": 2})",
             "level,level_version,attempts,wins,moves\n2,10,4,2,11\n2,9,50,1,30"})
            QCOMPARE(figuresIn(table), "1:2/4@11");
    }

    void eventsAlsoGiveThePlayersAndTheirFirstAttempts() {
        const PlayerRecord record =
            dataIn("user,event,level\nu,fail,2\nu,win,2\nv,win,2\nw,start,2", {"3", "2", "1"}, {})
                .records.at(1);
        QVERIFY(record.attempts == 4 && record.players == 3 && record.firstWins == 1);
    }

    void worldsThatCountAnewNeedToBeToldSo() {
        const QByteArray events =
            "event_id\nComplete:World2:Level_1\nFail:World1:Level_1\nFail:World1:Level_2";
        QVERIFY(figuresIn(events, {"3", "2", "1"}, {}).contains("would be level 1, as is"));
        QCOMPARE(dataIn(events, {"3", "2", "1"}, {}, Numbering::InOrder).records.at(2).wins, 1);
    }

    void aNameComesBeforeAPlace() {
        const Names names{"Daily", "Level 1", "Level 2"};
        QCOMPARE(
            figuresIn("level,attempts,wins\nLevel 1,5,1\nlevel_02,5,2\nLevel 3,5,3\ndaily,5,4", names, {}),
            "0:4/5@0 1:1/5@0 2:2/5@0");
        QCOMPARE(figuresIn("name,attempts,wins\nLevel 2,5,1", names, {}), "2:1/5@0");
        QCOMPARE(figuresIn("no,name,attempts,wins\n1,Level 2,5,1\n2,Other,5,2", names, {}),
                 "1:2/5@0 2:1/5@0");
        QCOMPARE(figuresIn("level,attempts,wins\nLevel 1,5,1\n3,5,3", {"3", "2", "1"}, {}),
                 "0:1/5@0 2:3/5@0");
        QVERIFY(figuresIn("level,attempts,wins\nA,5,1", {"A", "A", "B"}, {}).contains("several levels"));
    }

    void aBareNumberIsAPlaceAndADoubtIsSaid() {
        const Names names{"Daily", "Level 1", "Level 2"};
        const PlayerData data = dataIn("level,attempts,wins\n1,5,1", names, {});
        QVERIFY(data.records.contains(0) && data.summary().contains("“Level 1” is number 2"));
        QVERIFY(data.needsSaying() && !dataIn("number,attempts,wins\n1,5,1", names, {}).needsSaying());
    }

    void whatIsWrongOrAmbiguousIsNamedWithItsLine() {
        QCOMPARE(figuresIn("id,attempts,wins\na1,5,6"), "line 2: there are more wins than attempts");
        QCOMPARE(figuresIn("id,attempts,wins\na1,5,1\na1,5,1"), "line 3: level “a1” is on line 2 already");
        QVERIFY(figuresIn("level,attempts,wins\n1,5,1").contains("one level's id and another's number"));
        QVERIFY(figuresIn("number,attempts,wins\n0,5,1\n3,5,1").contains("whether its first is 0 or 1"));
        QCOMPARE(figuresIn("event_name,level,success\nlevel_end,a1,maybe"),
                 "line 2: expected 1 or 0 for the attempt's success, not “maybe”");
        QVERIFY(figuresIn("event_name,level\nlevel_end,a1").contains("no column “success”"));
        QVERIFY(figuresIn("{\"event\": \"start\", \"level\": 2}\n{\"event\" 2}").startsWith("line 2: "));
        QVERIFY(figuresIn("id,attempts,wins\na1,1,200,900").contains("needs quotes"));
        QVERIFY(figuresIn("id,attempts,wins\na1,many,1").startsWith("line 2: expected a whole number"));
    }
};

SW_SUITE(PlayerDataTest);

#include "player_data_test.moc"
