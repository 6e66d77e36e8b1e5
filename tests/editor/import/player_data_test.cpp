#include "import/player_data.h"

#include "../scratch.h"
#include "files/file_error.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
using Names = std::vector<QString>;

/// In a pack of 3.json, 2.json and 1.json.
PlayerData dataIn(const QByteArray& table, const Names& names, const std::array<std::string, 3>& ids) {
    PackFacts facts;
    for (std::size_t level = 0; level < ids.size(); ++level)
        facts.push_back(
            std::make_shared<const LevelFacts>(LevelFacts{.name = names[level], .id = ids.at(level)}));
    PackManifest manifest;
    manifest.levels = {"3.json", "2.json", "1.json"};
    return loadPlayerData(Scratch().write("players.csv", table), manifest, facts);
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
        QCOMPARE(figuresIn("id,attempts,wins\na1,5,1\na1,5,1"), "line 3: level 1 is on line 2 already");
        QVERIFY(figuresIn("level,attempts,wins\n1,5,1").contains("one level's id and another's number"));
        QVERIFY(figuresIn("number,attempts,wins\n0,5,1").contains("counts from 0"));
        QVERIFY(figuresIn("id,attempts,wins\na1,1,200,900").contains("needs quotes"));
        QVERIFY(figuresIn("id,attempts,wins\na1,many,1").startsWith("line 2: expected a whole number"));
    }
};

SW_SUITE(PlayerDataTest);

#include "player_data_test.moc"
