#include <QApplication>
#include <QStandardPaths>

#include "analysis/job_slot.h"
#include "app/style.h"
#include "support/suite.h"

int main(int count, char** arguments) {
    sw::prepareGraphics();
    const QApplication application(count, arguments);
    QStandardPaths::setTestModeEnabled(true);
    sw::dressApplication();
    const int failures = sw::test::runSuite(QApplication::arguments());
    sw::waitForJobs();
    return failures;
}
