#include <csignal>
#include <sys/resource.h>

#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

#include "answers.h"
#include "studio.h"
#include "support/files/level_file.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

bool startVictim(QProcess& victim, const QString& work, const QString& path) {
    victim.start(QCoreApplication::applicationFilePath(), {"--victim", work, path});
    return victim.waitForReadyRead(60'000);
}

bool hasRecoveryCopy() {
    return !QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery")
                .entryList({"*.json"})
                .empty();
}

}  // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void aKillMidSaveLeavesAWholePack() {
        for (int kill = 0; kill < 12; ++kill) {
            const Scratch scratch;
            scratch.writePack(std::vector<Level>(5, sortLevel(2, "AB/BA/-")));
            QProcess victim;
            QVERIFY(startVictim(victim, "save", scratch.path()));
            QTest::qSleep(kill * 7);
            victim.kill();
            victim.waitForFinished();

            PackDocument pack(scratch.path());
            QVERIFY(pack.size() >= 7);
            for (int index = 0; index < pack.size(); ++index)
                QVERIFY2(pack.level(index).level(), qPrintable(pack.level(index).error()));
        }
    }

    void aKillMidEditIsRecovered() {
        Studio studio(sortLevel(2, "-"));
        const Scratch scratch;
        scratch.writePack({sortLevel(2, "AB/BA/-")});
        const QByteArray saved = scratch.read("1.json");
        QProcess victim;
        QVERIFY(startVictim(victim, "edit", scratch.path()));
        QTRY_VERIFY(hasRecoveryCopy());
        QVERIFY(!studio.window.openPack().offerRecovery());
        victim.kill();
        victim.waitForFinished();

        answerNextDialog("Restore");
        QVERIFY(studio.window.openPack().offerRecovery());
        QCOMPARE(studio.sortLetters(), "-/AB/BA/-");
        QCOMPARE(studio.window.pack().size(), 2);
        QCOMPARE(scratch.read("1.json"), saved);
        QVERIFY(studio.window.openPack().save());
        QVERIFY(PackDocument(scratch.path()).level(1).level());
        QTRY_VERIFY(!hasRecoveryCopy());
    }

    void aFullDiskSaysSoAndKeepsFileAndWork() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        const QByteArray saved = studio.scratch.read("level.json");
        studio.press(Qt::Key_Insert);
        QTRY_VERIFY(hasRecoveryCopy());
        QString text;
        {
            rlimit room{};
            getrlimit(RLIMIT_FSIZE, &room);
            const auto restore = qScopeGuard([room] { setrlimit(RLIMIT_FSIZE, &room); });
            std::signal(SIGXFSZ, SIG_IGN);
            room.rlim_cur = 40;
            setrlimit(RLIMIT_FSIZE, &room);
            answerNextDialog("OK", &text);
            studio.press(QKeySequence::Save);
        }
        QVERIFY2(text.contains("level.json: cannot be saved: File too large"), qPrintable(text));
        QCOMPARE(studio.scratch.read("level.json"), saved);
        QVERIFY(studio.window.openPack().pack().isModified());
    }

    void aFileChangedOutsideReloadsIfCleanAndAsksIfNot() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        studio.scratch.write("level.json", sortLevel(2, "AC/CA/-"));
        QTRY_COMPARE(studio.sortLetters(), "AC/CA/-");

        studio.press(Qt::Key_Insert);
        QString text;
        answerNextDialog("Keep Mine", &text);
        studio.scratch.write("level.json", sortLevel(2, "AD/DA/-"));
        QTRY_VERIFY(text.contains("changed on disk"));
        QCOMPARE(studio.sortLetters(), "AC/CA/-/-");

        // A save looks for itself, without waiting for the watch.
        studio.scratch.write("level.json", sortLevel(2, "AE/EA/-"));
        answerNextDialog("Reload");
        QVERIFY(studio.window.openPack().save());
        QCOMPARE(studio.sortLetters(), "AE/EA/-");
        studio.window.context().document()->undoStack().undo();
        QCOMPARE(studio.sortLetters(), "AC/CA/-/-");
    }

    void aPullThatAddsALevelShowsIt() {
        Studio studio({sortLevel(2, "AB/BA/-"), sortLevel(3, "ABA/BAB/-")});
        studio.scratch.writePack({sortLevel(2, "AB/BA/-"), hexRow("A/-", "A", 10), sortLevel(2, "-")});
        QTRY_COMPARE(studio.window.pack().size(), 3);
        QTRY_COMPARE(studio.window.pack().analyzer().summaryAt(1).game, Level(hex::Level()).index());
        QVERIFY(!studio.window.openPack().pack().isModified());
    }

    void brokenAndMissingLevelsKeepTheirPlaceAndTheirBytes() {
        Studio studio(std::vector<Level>(3, sortLevel(2, "AB/BA/-")));
        studio.scratch.write("2.json", "<<<<<<< HEAD");
        QFile::remove(studio.scratch.path("3.json"));
        const PackAnalyzer& analyzer = studio.window.pack().analyzer();
        QTRY_VERIFY(analyzer.summaryAt(1).error.contains("2.json: line 1") &&
                    analyzer.summaryAt(2).error.contains("3.json"));
        const Answers add({"Add"});
        studio.press(QKeySequence("Ctrl+L"));
        studio.press(QKeySequence::Save);
        QCOMPARE(PackDocument(studio.scratch.path()).size(), 4);
        QCOMPARE(studio.scratch.read("2.json"), "<<<<<<< HEAD");
        QVERIFY(!QFile::exists(studio.scratch.path("3.json")));
    }
};

SW_SUITE(SafetyTest);
#include "safety_test.moc"
