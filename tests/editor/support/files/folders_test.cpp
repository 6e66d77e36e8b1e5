#include <QFile>

#include "../../scratch.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class FoldersTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandNamesWhatStandsInAFoldersWay() {
        const Scratch scratch;
        const QString level = scratch.write("level.json", sortLevel(2, "AB/BA/-"));
        const QString link = scratch.path("link");
        QVERIFY(QFile::link(scratch.path("gone/far"), link));
        for (const auto& [obstacle, cause] : {std::pair(level, " is a file"), {link, " leads nowhere"}}) {
            for (const QStringList& command : {QStringList{"report", level, "--out"},
                                               {"export", level, "--out"},
                                               {"import", level, "--out"},
                                               {"validate", level, "--junit"},
                                               {"generate", "sort", "--count", "1", "--out"}}) {
                const Outcome outcome =
                    runProgram("stackwright-cli", command + QStringList{obstacle + "/deep/out.csv"});
                QCOMPARE(outcome.exit, 2);
                QVERIFY2(outcome.errors.contains("the folder cannot be made: " + obstacle + cause),
                         qPrintable(outcome.errors));
            }
        }
    }

    void theSystemsOwnCauseIsPassedOn() {
        const Scratch scratch;
        const Outcome outcome =
            runProgram("stackwright-cli", {"validate", scratch.write("level.json", sortLevel(2, "AB/BA/-")),
                                           "--junit", scratch.path(QString(300, 'x') + "/out.xml")});
        QVERIFY2(outcome.errors.contains("the folder cannot be made: File name too long"),
                 qPrintable(outcome.errors));
    }
};

SW_SUITE(FoldersTest);
#include "folders_test.moc"
