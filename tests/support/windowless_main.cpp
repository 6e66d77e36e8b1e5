#include <QGuiApplication>

#include "support/paint/typeface.h"
#include "support/suite.h"
#include "support/threads/job_slot.h"

int main(int count, char** arguments) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // On Windows, Qt Test would give its report to the debugger.
    qputenv("QT_ASSUME_STDERR_HAS_CONSOLE", "1");
    const QGuiApplication application(count, arguments);
    sw::useOwnTypeface();
    // Wine has no git and no Node.js, and Windows lets no test move the cache.
    const QStringList notOnWindows{"twoPeoplesImportsMergeInGit", "theWebAssemblyGivesTheSameEvents",
                                   "theWebAssemblyPlaysRandomGamesAsTheNativeRulesDo",
                                   "aDamagedCacheChangesNoAnswer"};
    const int failures = sw::test::runSuite(QGuiApplication::arguments(),
                                            QSysInfo::kernelType() == "winnt" ? notOnWindows : QStringList());
    sw::waitForJobs();
    return failures;
}
