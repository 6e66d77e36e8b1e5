#include <QDirIterator>

#include "../scratch.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Its optimum of 60 takes some 20 MB to prove.
Level hungryLevel() {
    return sortLevel(6, "ABCDEE/CFFCBA/CDEDAG/HIJJGF/ICHJBI/GIFCFH/HJEGAF/EBDHAG/IABIDH/EJJBGD/-/-/-");
}

/// A level, and a cache that lasts from one command to the next.
struct Desk : Scratch {
    explicit Desk(const Level& level) { write("level.json", level); }

    Outcome run(const QString& command, const QString& out, const QStringList& options) const {
        return runProgram("stackwright-cli",
                          QStringList{command, path("level.json"), "--json", "--out", path(out)} + options,
                          {"XDG_CACHE_HOME=" + path("cache")});
    }
    QJsonObject report(const QStringList& options = {}) const {
        QJsonObject line = run("report", "r.csv", options).lines().value(0);
        line.remove("file");
        return line;
    }
    QStringList entries() const {
        QStringList names;
        for (QDirIterator files(path("cache"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            names << QDir(path()).relativeFilePath(files.next());
        return names;
    }
};

}  // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void noRunsLimitsReachAnotherThroughTheCache() {
        const QStringList ample{"--time-limit", "600"};
        const QJsonObject best = Desk(hungryLevel()).report(ample);
        QCOMPARE(best["bestBasis"], "optimal");
        for (const QStringList& tight : {ample + QStringList{"--memory-limit", "1"}, {"--time-limit", "0"}}) {
            const Desk desk(hungryLevel());
            const QJsonObject cutShort = desk.report(tight);
            QVERIFY(cutShort["bestBasis"] != "optimal");
            QCOMPARE(desk.report(ample), best);
            QCOMPARE(desk.report(tight), cutShort);
        }
    }

    void aDamagedCacheChangesNoAnswer() {
        const Desk desk(sortLevel(3, "ABC/BCA/CAB/-/-"));
        const QJsonObject fresh = desk.report();
        QCOMPARE(fresh["bestBasis"], "optimal");
        QCOMPARE(desk.entries().size(), 2);
        const std::vector<std::function<void(QByteArray&)>> damages{
            [](QByteArray& bytes) { bytes.fill(0); }, [](QByteArray& bytes) { bytes.back() = 'x'; },
            [](QByteArray& bytes) { ++bytes[bytes.size() - 9]; }, [](QByteArray& bytes) { bytes.chop(8); }};
        for (const auto& damage : damages) {
            for (const QString& entry : desk.entries()) {
                QByteArray bytes = desk.read(entry);
                damage(bytes);
                desk.write(entry, bytes);
            }
            QCOMPARE(desk.report(), fresh);
        }
    }

    void exportStopsAtItsLimitsAndSaysSo() {
        const Desk desk(hungryLevel());
        const Outcome hurried = desk.run("export", "a", {"--time-limit", "0"});
        QCOMPARE(hurried.exit, 3);
        QVERIFY(hurried.errors.contains("stopped at the time limit") && !QFileInfo::exists(desk.path("a")));
        const Outcome small = desk.run("export", "b", {"--time-limit", "600", "--memory-limit", "1"});
        QCOMPARE(small.exit, 0);
        QVERIFY(small.errors.contains("stopped at the memory limit"));
        QVERIFY(!desk.run("export", "c", {"--time-limit", "600"}).errors.contains("stopped"));
    }

    void aReportsGamesKeepToTheTimeLimit() {
        const Desk desk(sortLevel(4, "ABCD/EFAB/CDEF/FEDC/BAFE/DCBA/-/-"));
        QVERIFY(desk.report()["predictedWinRate"].isDouble());
        const QJsonObject hurried = desk.report({"--time-limit", "0"});
        QVERIFY(hurried["predictedWinRate"].isNull() && hurried["flags"].toString().contains("Not analyzed"));
    }

    void aThemesFixKeepsToTheTimeLimit() {
        const Scratch scratch;
        const QString palette = scratch.write("a.hex", QByteArray("c0392b\nc1392b\n"));
        const auto fixWithin = [&](const QString& seconds) {
            return runProgram("stackwright-cli", {"theme", "check", palette, "--json", "--fix", "errors",
                                                  "--time-limit", seconds})
                .lines()
                .value(0)["fix"]
                .toObject();
        };
        QCOMPARE(fixWithin("0")["limit"], "time");
        const QJsonObject done = fixWithin("600");
        QVERIFY(done["errors"] == 0 && !done.contains("limit"));
    }
};

SW_SUITE(LimitsTest);
#include "limits_test.moc"
