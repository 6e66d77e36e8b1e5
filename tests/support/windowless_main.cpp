#include <QGuiApplication>

#include "support/paint/typeface.h"
#include "support/suite.h"
#include "support/threads/job_slot.h"

int main(int count, char** arguments) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(count, arguments);
    sw::useOwnTypeface();
    const int failures = sw::test::runSuite(QGuiApplication::arguments());
    sw::waitForJobs();
    return failures;
}
