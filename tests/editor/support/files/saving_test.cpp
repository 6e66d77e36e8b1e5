#include <thread>

#include <QDir>
#include <QSignalSpy>

#include "../../scratch.h"
#include "pack/document/pack_document.h"
#include "support/files/file_watch.h"
#include "support/files/text_file.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

/// Where Windows differs. `./dev windows` runs these under Wine.
class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveOutwaitsAReader() {
        const Scratch scratch;
        QFile reader(scratch.write("a.json", "old"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const std::jthread closer([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
            reader.close();
        });
        scratch.write("a.json", "new");
        QCOMPARE(scratch.read("a.json"), "new");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{"a.json"});
    }

    void aFileThatIsHeldOpenIsReplacedOrLeftWhole() {
        const Scratch scratch;
        QFile reader(scratch.write("a.json", "old"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        QString refusal;
        try {
            scratch.write("a.json", "new");
        } catch (const FileError& error) {
            refusal = error.what();
        }
        const bool isWindows = QSysInfo::kernelType() == "winnt";
        QCOMPARE(refusal.contains("a.json") && refusal.contains("open in another program"), isWindows);
        QCOMPARE(scratch.read("a.json"), isWindows ? "old" : "new");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{"a.json"});
    }

    void aReplacedOrRemovedFileIsNoticed() {
        const Scratch scratch;
        const QString path = scratch.write("уровень.json", "one");
        FileWatch watch;
        QSignalSpy touched(&watch, &FileWatch::touched);
        watch.setPaths({path});
        QVERIFY(touched.wait());
        scratch.write("уровень.json", "two");
        QVERIFY(touched.wait());
        QVERIFY(QFile::remove(path));
        QVERIFY(touched.wait());
        QCOMPARE(touched.last().first().toStringList(), QStringList{path});
    }

    void anyPathServesForTheWholeWay_data() {
        QTest::addColumn<QString>("folder");
        QTest::newRow("Cyrillic, with a space") << "Мои уровни";
        QTest::newRow("outside any one code page") << "é 关卡 🐦";
        QTest::newRow("over 260 characters") << (QString(90, 'x') + "/").repeated(3) + "deep";
    }

    void anyPathServesForTheWholeWay() {
        QFETCH(const QString, folder);
        const Scratch scratch;
        const QString level = scratch.write(folder + "/первый.json", sortLevel(2, "AB/BA/-"));
        const auto run = [](const QStringList& words) { return runProgram("stackwright-cli", words); };
        const QJsonObject solved = run({"solve", level, "--json"}).lines().value(0);
        QCOMPARE(solved["moves"], 2);
        QVERIFY(solved["file"].toString().endsWith("первый.json"));
        const QString game = scratch.path(folder + "/игра");
        const QString back = scratch.path(folder + "/назад");
        for (const QStringList& words : {QStringList{"export", level, "--out", game},
                                         {"import", game, "--out", back},
                                         {"report", back, "--out", back + "/отчёт.html"},
                                         {"share", back, "--out", back + "/сайт.zip"}}) {
            const Outcome outcome = run(words);
            QVERIFY2(outcome.exit == 0, qPrintable(words[0] + ": " + outcome.errors));
            QVERIFY(QFileInfo::exists(words.last()));
        }
        PackDocument pack(back);
        pack.insert("Add", 1, {sortLevel(2, "AC/CA/-")});
        pack.save();
        QCOMPARE(run({"solve", back, "--json"}).lines().size(), 2);
    }

    void aCheckoutWithCrlfIsTheSamePack() {
        const Scratch scratch;
        scratch.writePack({sortLevel(2, "AB/BA/-"), sortLevel(3, "ABA/BAB/-")});
        const QStringList report{"report", scratch.path(), "--out", scratch.path("out/report.csv")};
        QCOMPARE(runProgram("stackwright-cli", report).exit, 0);
        const QByteArray before = scratch.read("out/report.csv");
        for (const char* file : {"1.json", "2.json", "pack.json"})
            scratch.write(file, scratch.read(file).replace("\n", "\r\n"));
        QCOMPARE(runProgram("stackwright-cli", report).exit, 0);
        QCOMPARE(scratch.read("out/report.csv"), before);

        const QByteArray untouched = scratch.read("1.json");
        PackDocument pack(scratch.path());
        QVERIFY(!pack.isModified());
        pack.remove({1});
        pack.save();
        QCOMPARE(scratch.read("1.json"), untouched);
        QCOMPARE(listPack(scratch.path()).manifest.levels.size(), 1);
    }

    void digitsAreDrawnWithoutAFontOfTheSystem() {
        const Scratch scratch;
        const auto pictureOfLock = [&](int tiles) {
            hex::Level locked = hexRow("-", "A", 50);
            locked.cells.push_back({{1, 0}, {}, hex::Blocker::Lock, tiles});
            const QString level = scratch.write("level.json", locked);
            runProgram("stackwright-cli", {"report", level, "--out", scratch.path("a.html")},
                       {"FONTCONFIG_FILE=" + scratch.write("fonts.conf", "<fontconfig/>")});
            return QString(scratch.read("a.html")).section("image/jpeg", 1).section('>', 0, 0);
        };
        QVERIFY(pictureOfLock(20) != pictureOfLock(30));
    }
};

SW_SUITE(SavingTest);
#include "saving_test.moc"
