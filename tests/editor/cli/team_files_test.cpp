#include <QJsonArray>

#include "../scratch.h"
#include "pack/document/pack_document.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// The files that `validate` names.
QStringList unlistedIn(const QString& pack) {
    QStringList files;
    for (const QJsonObject& line : runProgram("stackwright-cli", {"validate", pack, "--json"}).lines()) {
        for (const QJsonValue problem : line["problems"].toArray()) {
            if (problem["code"] == "unlisted-level")
                files << problem["message"].toString().section(' ', 0, 0);
        }
    }
    return files;
}

}  // namespace

class TeamFilesTest : public QObject {
    Q_OBJECT

private slots:
    void validateNamesLevelsThatNoListHolds() {
        const Scratch scratch;
        const Level level = sortLevel(2, "AB/BA/-");
        for (const char* file : {"a.json", "levels/v.json", "levels/gone.json", "levels/lost.json",
                                 "more/lost.json", "sync/game.json", "out/1.json", "other/1.json"})
            scratch.write(file, level);
        for (const char* file : {"profile.json", "themes/a.json", "other/pack.json"})
            scratch.write(file, R"({"format": 1})");
        scratch.write("pack.json", R"({"format": 2, "levels": ["./a.json"], "export": {"out": "out"},)"
                                   R"("variants": [{"level": "levels/v.json", "of": "./a.json"}],)"
                                   R"("deletedLevels": ["levels/gone.json"]})");
        QCOMPARE(unlistedIn(scratch.path()), (QStringList{"levels/lost.json", "more/lost.json"}));
        QCOMPARE(runProgram("stackwright-cli", {"validate", scratch.path()}).exit, 0);
        scratch.write("other/pack.json", R"({"format": 1, "levels": []})");
        QCOMPARE(unlistedIn(scratch.path("other")), QStringList{"1.json"});
    }

    void aLevelThatIsDeletedOrUndoneInTheStudioIsNotNamed() {
        const Scratch scratch;
        PackDocument pack(scratch.writePack({sortLevel(2, "AB/BA/-"), sortLevel(3, "ABA/BAB/-")}));
        pack.remove({1});
        pack.insert("Add", 1, {sortLevel(2, "AC/CA/-")});
        pack.save();
        pack.undoStack().undo();
        pack.save();
        QVERIFY(!pack.isModified());
        QCOMPARE(listPack(scratch.path()).manifest.deleted.size(), 2);
        QCOMPARE(unlistedIn(scratch.path()), QStringList());
        pack.undoStack().undo();
        pack.save();
        QVERIFY(pack.size() == 2 && !listPack(scratch.path()).manifest.deleted.contains("2.json"));
    }

    void anOlderPacksOwnKeyOfThatNameIsKept() {
        PackManifest pack = readManifest(R"({"format": 1, "levels": [], "deletedLevels": 7})");
        QVERIFY(QByteArray::fromStdString(writeManifest(pack)).contains(R"("deletedLevels": 7)"));
        pack.deleted = {"a"};
        QCOMPARE(readManifest(writeManifest(pack)).extra.at("own_deletedLevels"), "7");
    }

    void conflictMarkersAreNamed_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("command");
        QTest::newRow("level") << "a.json" << QStringList{"solve", "a.json"};
        QTest::newRow("pack") << "pack.json" << QStringList{"validate", "pack.json"};
        QTest::newRow("theme") << "a.json" << QStringList{"theme", "check", "a.json"};
        QTest::newRow("palette") << "a.hex" << QStringList{"theme", "check", "a.hex"};
        QTest::newRow("profile") << "a.json"
                                 << QStringList{"import", "b.txt", "--profile", "a.json", "--out", "o.d"};
        QTest::newRow("asset") << "a.asset" << QStringList{"import", "a.asset", "--out", "o.d"};
        QTest::newRow("typed") << "a.txt" << QStringList{"import", "a.txt", "--out", "o.d"};
    }

    void conflictMarkersAreNamed() {
        QFETCH(const QString, file);
        QFETCH(QStringList, command);
        const Scratch scratch;
        scratch.write("b.txt", "AB;BA;;");
        for (QString& word : command) word = word.contains('.') ? scratch.path(word) : word;
        for (const QByteArray& base : {QByteArray(), QByteArray("||||||| 1a2b\r\n\"a\": 0\r\n")}) {
            scratch.write(file, "{\r\n<<<<<<< HEAD\r\n\"a\": 1\r\n" + base +
                                    "=======\r\n\"a\": 2\r\n>>>>>>> main\r\n}");
            const Outcome outcome = runProgram("stackwright-cli", command);
            QCOMPARE(outcome.exit, 2);
            QVERIFY2(outcome.errors.contains(file + ": line 2: the file has git's conflict markers"),
                     qPrintable(outcome.errors));
        }
    }
};

SW_SUITE(TeamFilesTest);
#include "team_files_test.moc"
