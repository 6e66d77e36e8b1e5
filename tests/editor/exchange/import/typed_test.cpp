#include "imported.h"
#include "level/identity.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class TypedTest : public QObject {
    Q_OBJECT
private slots:
    void everyFormGivesTheSameLevel_data() {
        QTest::addColumn<QByteArray>("text");
        for (const char* text :
             {"RRB;BBR;;", "rrb/BBR//", "4\r\nRRB\r\n\r\nBBR\r\n", "Level 7\nRRB\nBBR\n-\n-",
              "red red blue\nblue blue red\n-\nempty", "red,red,blue; blue,blue,red;;",
              "[blue, red, red]\n[red,blue,blue]\n[]\n[empty,empty,empty]",
              R"([["Red", "red", "Blue"], ["blue", "blue", "red"], [], []])",
              ("\uFEFFMy level;;;\r\n;;;\r\nTube 1;Tube 2;Tube 3;Tube 4\r\nBlue ; "
               "RED;;\r\n;;;\r\nred;blue;;\r\nred;blue;;\r\n"),
              "```\nTube 4,Tube 2,Tube 3,Tube 1,Notes\n,red,,blue,hard\n,blue,,red,\n,blue,,red,\n```",
              "blue\tred\t\t\nred\tblue\t\t\nred\tblue\t\t\n",
              "Tube 1,red,red,blue\nTube 2,blue,blue,red\nTube 3,,,\nTube 4,,,"})
            QTest::newRow(QByteArray(text).toPercentEncoding()) << QByteArray(text);
    }

    void everyFormGivesTheSameLevel() {
        QFETCH(const QByteArray, text);
        QCOMPARE(wordsIn(text), "3:red red blue|3:blue blue red|3:|3:");
    }

    void whatIsAssumedOrWrongIsSaid() {
        const Import import = importLevels({{ImportSource::of("a", "a", "RBR;BRR;;")}}, {});
        QCOMPARE(import.levels.at(0).notes.filter("Assumed"),
                 (QStringList{"Assumed that each container is written bottom first.",
                              "Assumed a capacity of 3."}));
        QCOMPARE(import.levels.at(0).warnings.value(1),
                 "The counts do not add up: B (blue) has 2 items, and a container holds 3.");
        QCOMPARE(wordsIn("RB\nBR", {{true, 3}, {}, 1}), "3:blue red|3:red blue|3:");
        QCOMPARE(wordsIn("RB\nBRRB", {{false, 3}}),
                 "text: line 2: container 2 has 4 items, which do not fit a capacity of 3");
        QVERIFY(wordsIn("R-B\nBRR").endsWith("line 1: container 1 has a gap between two items"));
        QVERIFY(wordsIn("[red,blue]\n[blue,re").contains("cut off"));
        QVERIFY(wordsIn(QByteArray("RB\n").repeated(65)).contains("limit of 64"));
    }

    void aQuestionMarkIsAFaceDownItemWithoutAColor() {
        const Level level = importLevels({{ImportSource::of("a", "a", "?RB;?BR;")}}, {}).levels.at(0).level;
        QCOMPARE(wordsOf(level), "3:? red blue|3:? blue red|3:");
        QCOMPARE(std::get<sort::Level>(level).containers[0].hidden, 1);
    }

    void aLineOfSeparatorsAloneIsRefused() {
        for (const char* text : {";;\n", " ; ; ", ",,\n"})
            QVERIFY2(wordsIn(text).startsWith("text: ") && wordsIn(text).contains("level"),
                     qPrintable(wordsIn(text)));
    }
};

SW_SUITE(TypedTest);

#include "typed_test.moc"
