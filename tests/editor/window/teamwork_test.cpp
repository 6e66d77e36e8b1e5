#include <QProcess>
#include <QTreeView>

#include "answers.h"
#include "studio.h"
#include "support/files/manifest_file.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

std::vector<Level> threeTeamLevels() {
    return {sortLevel(2, "AB/BA/-"), sortLevel(3, "ABA/BAB/-"), hexRow("A/-", "A", 10)};
}

void changeOnDisk(const Scratch& scratch, const std::function<void(PackManifest&)>& change) {
    PackListing pack = listPack(scratch.path());
    change(pack.manifest);
    saveManifest(pack.manifestPath(), pack.manifest);
}

void addOnDisk(const Scratch& scratch, const QString& file) {
    scratch.write(file, sortLevel(2, "AC/CA/-"));
    changeOnDisk(scratch, [&](PackManifest& pack) { pack.levels.push_back(file.toStdString()); });
}

QString filesIn(const PackManifest& pack) {
    QStringList files;
    for (const std::string& file : pack.levels) files << QString::fromStdString(file).remove(".json");
    return files.join(' ');
}

bool git(const Scratch& scratch, const QStringList& arguments) {
    QProcess process;
    process.start("git", QStringList{"-C", scratch.path(), "-c", "user.name=A", "-c",
                                     "user.email=a@example.com", "-c", "commit.gpgsign=false"} +
                             arguments);
    return process.waitForFinished() && process.exitCode() == 0;
}

bool commitAll(const Scratch& scratch) {
    return git(scratch, {"add", "."}) && git(scratch, {"commit", "-m", "Work"});
}

}  // namespace

class TeamworkTest : public QObject {
    Q_OBJECT

private slots:
    void anEditedLevelLeavesThePackOnlyAfterAQuestion_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<bool>("isVariant");
        QTest::newRow("kept") << "Keep in the Pack" << false;
        QTest::newRow("a variant") << "Keep in the Pack" << true;
        QTest::newRow("put off") << "Not Now" << false;
        QTest::newRow("given up") << "Discard My Changes" << false;
    }

    void anEditedLevelLeavesThePackOnlyAfterAQuestion() {
        QFETCH(const QString, answer);
        QFETCH(const bool, isVariant);
        Studio studio(threeTeamLevels());
        PackDocument& pack = studio.window.openPack().pack();
        if (isVariant) {
            changeOnDisk(studio.scratch, [](PackManifest& disk) { disk.variants["2.json"] = {"1.json"}; });
            QTRY_COMPARE(pack.manifest().variants.size(), 1);
        }
        studio.window.pack().choose(1);
        studio.press(Qt::Key_Insert);
        {
            const Answers answers({answer});
            changeOnDisk(studio.scratch, [](PackManifest& disk) { disk = {.levels = {"3.json"}}; });
            QVERIFY(QFile::remove(studio.scratch.path("2.json")));
            QTRY_COMPARE(answers.texts().size(), 1);
            QVERIFY2(answers.texts()[0].contains("unsaved changes to “2”"), qPrintable(answers.texts()[0]));
        }
        if (answer == "Discard My Changes") {
            QTRY_COMPARE(filesIn(pack.manifest()), "3");
            QTRY_VERIFY(!studio.window.isWindowModified());
            return;
        }
        QVERIFY(pack.isModified());
        const Answers answers({"Keep in the Pack"});
        studio.press(QKeySequence::Save);
        QCOMPARE(answers.texts().size(), answer == "Not Now" ? 1 : 0);
        QCOMPARE(filesIn(listPack(studio.scratch.path()).manifest), isVariant ? "1 2 3" : "2 3");
        QCOMPARE(studio.scratch.read("2.json").count("capacity"), 4);
    }

    void twoPeopleEachAddALevelAndUndoTakesBackOnlyMine() {
        Studio studio(threeTeamLevels());
        PackDocument& pack = studio.window.openPack().pack();
        const Answers answers({"Add"});
        studio.press(QKeySequence("Ctrl+L"));
        addOnDisk(studio.scratch, "theirs.json");
        QTRY_COMPARE(pack.size(), 5);
        QTRY_VERIFY(studio.window.isWindowModified());
        studio.press(QKeySequence::Save);
        QCOMPARE(listPack(studio.scratch.path()).manifest.levels.size(), 5);
        studio.press(QKeySequence::Undo);
        QCOMPARE(filesIn(pack.manifest()), "1 2 3 theirs");
        studio.press(QKeySequence::Redo);
        QCOMPARE(pack.size(), 5);
        QCOMPARE(answers.texts(), QStringList());
    }

    void onlyTheTrueConflictIsAskedAbout() {
        Studio studio(threeTeamLevels());
        PackDocument& pack = studio.window.openPack().pack();
        PackManifest mine = pack.manifest();
        mine.name = "Garden";
        pack.edit("Rename", mine);
        studio.press(QKeySequence("Alt+Down"));
        const Answers answers({"Take Theirs"});
        addOnDisk(studio.scratch, "theirs.json");
        changeOnDisk(studio.scratch, [](PackManifest& disk) { disk.name = "Orchard"; });
        studio.press(QKeySequence::Save);
        QCOMPARE(answers.texts().size(), 1);
        QVERIFY(answers.texts()[0].contains("Garden") && answers.texts()[0].contains("Orchard"));
        const PackManifest saved = listPack(studio.scratch.path()).manifest;
        QCOMPARE(saved.name, "Orchard");
        QCOMPARE(filesIn(saved), "2 1 3 theirs");
    }

    void aMergeThatGitLeftIsFinished_data() {
        QTest::addColumn<QString>("style");
        QTest::addColumn<bool>("isOpen");
        QTest::newRow("on opening") << "merge" << false;
        QTest::newRow("diff3") << "diff3" << false;
        QTest::newRow("under the open window") << "merge" << true;
    }

    void aMergeThatGitLeftIsFinished() {
        QFETCH(const QString, style);
        QFETCH(const bool, isOpen);
        Studio studio(sortLevel(2, "-"));
        const Scratch scratch;
        scratch.writePack(threeTeamLevels());
        changeOnDisk(scratch, [](PackManifest&) {});
        QVERIFY(git(scratch, {"init"}) && commitAll(scratch) && git(scratch, {"checkout", "-b", "theirs"}));
        // Only the common ancestor shows that the third level was taken out.
        changeOnDisk(scratch, [](PackManifest& pack) { pack.levels.pop_back(); });
        addOnDisk(scratch, "theirs.json");
        QVERIFY(commitAll(scratch) && git(scratch, {"checkout", "-"}));
        addOnDisk(scratch, "mine.json");
        QVERIFY(commitAll(scratch));
        if (isOpen) {
            studio.window.openPack().load(scratch.path());
            studio.press(QKeySequence("Alt+Down"));
        }
        QVERIFY(!git(scratch, {"-c", "merge.conflictStyle=" + style, "merge", "theirs"}));
        if (style == "diff3") QVERIFY(QDir(scratch.path(".git")).removeRecursively());

        const Answers answers({"Merge"});
        if (!isOpen) studio.window.openPack().open(scratch.path());
        QTRY_COMPARE(filesIn(studio.window.openPack().pack().manifest()),
                     isOpen ? "2 1 mine theirs" : "1 2 mine theirs");
        QCOMPARE(filesIn(listPack(scratch.path()).manifest), "1 2 mine theirs");
        QCOMPARE(answers.texts().size(), 1);
    }

    void aMergeThatIsPutOffChangesNothing() {
        Studio studio(sortLevel(2, "-"));
        const Scratch scratch;
        const QByteArray text =
            "{\"format\": 1, \"levels\": [],\n<<<<<<< HEAD\n\"name\": \"A\"\n=======\n"
            "\"name\": \"B\"\n>>>>>>> other\n}";
        scratch.write("pack.json", text);
        const Answers answers({"Merge", "Not Now", "Merge", "Take the Second"});
        studio.window.openPack().open(scratch.path());
        QCOMPARE(scratch.read("pack.json"), text);
        studio.window.openPack().open(scratch.path());
        QCOMPARE(studio.window.openPack().pack().name(), "B");
    }

    void aLevelThatNoListHoldsIsAProblemThatAClickMends() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        studio.clickTab("Problems");
        const QTreeView& list = studio.part<QTreeView>("Problems");
        const Answers answers({"Add to the Pack", "Keep It Out"});
        for (const char* file : {"lost.json", "old.json"}) {
            studio.scratch.write(file, sortLevel(file[0] == 'l' ? 3 : 4, "AB/BA/-"));
            QTRY_COMPARE(list.model()->rowCount(), 1);
            studio.click(*list.viewport(), list.visualRect(list.model()->index(0, 1)).center());
            QTRY_COMPARE(list.model()->rowCount(), 0);
        }
        studio.press(QKeySequence::Save);
        const PackManifest saved = listPack(studio.scratch.path()).manifest;
        QCOMPARE(filesIn(saved), "1 lost");
        QCOMPARE(saved.deleted, std::set<std::string>{"old.json"});
    }
};

SW_SUITE(TeamworkTest);
#include "teamwork_test.moc"
