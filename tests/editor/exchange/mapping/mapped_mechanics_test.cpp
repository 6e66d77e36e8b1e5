#include "../import/imported.h"
#include "exchange/mapping/profile_format.h"
#include "level/level_format.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class MappedMechanicsTest : public QObject {
    Q_OBJECT

private slots:
    void aSortGamesMechanicsComeInAndGoBack() {
        const Scratch game;
        const QByteArray text = quoting(
            "{'tubes': [{'balls': [1, 2], 'clay': false, 'curtain': -1, 'plaster': [], 'keyId': -1, 'gems': "
            "[{'id': 7, 'slot': 0}], 'timers': []},"
            " {'balls': [2, 1], 'clay': false, 'curtain': $C, 'plaster': [$P], 'keyId': 7, 'gems': [], "
            "'timers': [{'slot': 0, 'turns': $T}]},"
            " {'balls': [], 'clay': true, 'curtain': -1, 'plaster': [], 'keyId': -1, 'gems': [], 'timers': "
            "[]}]}");
        game.write("level.json", QByteArray(text).replace("$C", "1").replace("$P", "0").replace("$T", "9"));
        const Profile profile = readProfile(
            quoting("{'format': 2, 'capacity': 2, 'colors': {'1': 'blue', '2': 'red'}, 'rules': {'move': "
                    "'wholeRun'}, 'fields': {'containers': 'tubes', 'items': 'balls', 'receiveOnly': 'clay',"
                    " 'lockColor': 'curtain', 'lockBy': 'plaster', 'lockKey': 'keyId', 'keys': 'gems', "
                    "'bombs': 'timers'}}")
                .toStdString());
        const Import import = importOf(game.path(), {.profile = profile});
        std::vector<Level> levels = levelsOf(import);
        const QByteArray written = QByteArray::fromStdString(writeLevel(levels.at(0)));
        for (const char* part :
             {"'wholeRun'", "'keys': [{'at': 0, 'name': '7'}]", "'receiveOnly': true",
              "'lockColor': 'blue', 'lockBy': [0], 'lockKey': '7', 'bombs': [{'at': 0, 'moves': 9}]"})
            QVERIFY2(written.contains(quoting(part)), written);

        levels[0] = readLevel(QByteArray(written)
                                  .replace(quoting("'lockColor': 'blue', 'lockBy': [0]"),
                                           quoting("'lockColor': 'red', 'lockBy': [0, 2]"))
                                  .replace(quoting("'moves': 9"), quoting("'moves': 5"))
                                  .toStdString());
        planOf(levels, game.path(), readProfile(writeProfile(profile))).carryOut();
        QCOMPARE(game.read("level.json"),
                 QByteArray(text).replace("$C", "2").replace("$P", "0, 2").replace("$T", "5"));
    }

    void aHexGamesMechanicsComeInAndGoBack() {
        const Scratch game;
        const QByteArray text = quoting(
            "{'score': $S, 'goals': {'grass': 1}, 'queue': [{'tiles': ['red']}], 'cells': [{'q': 0, 'r': 0, "
            "'wood': 1, 'tint': 'red', 'lawn': 0, 'mine': false},"
            " {'q': 1, 'r': 0, 'wood': 0, 'tint': '', 'lawn': $G, 'mine': true}]}");
        game.write("level.json", QByteArray(text).replace("$S", "30").replace("$G", "1"));
        const Profile profile = readProfile(
            quoting(
                "{'format': 2, 'kind': 'hex', 'offset': 'axial', 'rules': {'merge': 'ranked', 'receiver': "
                "['taller']}, 'fields': {'cells': 'cells', 'column': 'q', 'row': 'r', 'items': 'tiles',"
                " 'queue': 'queue', 'goals': 'goals', 'goalPoints': 'score', 'wood': 'wood', 'needs': "
                "'tint', 'grass': 'lawn', 'blast': 'mine'}}")
                .toStdString());
        const Import import = importOf(game.path(), {.profile = profile});
        std::vector<Level> levels = levelsOf(import);
        const QByteArray written = QByteArray::fromStdString(writeLevel(levels.at(0)));
        for (const char* part : {"'receiver': ['taller']", "'needs': 'red'", "'grass': 1, 'blast': true",
                                 "'points': 30, 'obstacles': {'grass': 1}"})
            QVERIFY2(written.contains(quoting(part)), written);
        auto& level = std::get<hex::Level>(levels[0]);
        level.goal.points = 40;
        level.cells[1].values["grass"] = {{.number = 2}};
        planOf(levels, game.path(), readProfile(writeProfile(profile))).carryOut();
        QCOMPARE(game.read("level.json"), QByteArray(text).replace("$S", "40").replace("$G", "2"));
    }

    void aMechanicThatTheGameHasNoFieldForIsNotDroppedSilently() {
        const Scratch game;
        game.write("level.json", quoting("{'tubes': [[1, 2], [2, 1], [], []]}"));
        const Import import = importOf(game.path());
        std::vector<Level> levels = levelsOf(import);
        std::get<sort::Level>(levels.at(0)).containers[0].values["bombs"] = {{0, 5}};
        QVERIFY(exportBack(import, levels, game.path()).join(' ').contains("bombs"));
    }
};

SW_SUITE(MappedMechanicsTest);
#include "mapped_mechanics_test.moc"
