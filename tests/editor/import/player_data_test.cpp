#include "import/player_data.h"

#include "../scratch.h"
#include "files/file_error.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
QString figuresIn(const QByteArray& table) {
    const Scratch scratch;
    try {
        QStringList figures;
        for (const auto& [level, record] :
             loadPlayerData(scratch.write("players.csv", table), {"a1", "b2", "1"}).records)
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
