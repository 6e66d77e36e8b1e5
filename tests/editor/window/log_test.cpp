#include "window/app/log.h"

#include <QDir>

#include "../scratch.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class LogTest : public QObject {
    Q_OBJECT

private slots:
    void qtsMessagesGoToAFileThatRotates() {
        const Scratch scratch;
        const QtMessageHandler ofTheTest = qInstallMessageHandler(nullptr);
        startLogging(scratch.path("logs/studio.log"));
        for (int line = 0; line < 6000; ++line) qInfo().noquote() << QString(1000, 'x');
        qInfo() << "the last {} word";
        qInstallMessageHandler(ofTheTest);
        QVERIFY(scratch.read("logs/studio.log").contains("[info] the last {} word"));
        QCOMPARE(QDir(scratch.path("logs")).entryList(QDir::Files).size(), 4);
    }
};

SW_SUITE(LogTest);
#include "log_test.moc"
