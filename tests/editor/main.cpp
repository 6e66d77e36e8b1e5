#include <QApplication>
#include <QTemporaryDir>

#include "support/suite.h"
#include "support/threads/job_slot.h"
#include "window/app/style.h"
#include "window/victim.h"

int main(int count, char** arguments) {
    sw::prepareGraphics();
    const QApplication application(count, arguments);
    sw::dressApplication();
    const QStringList words = QApplication::arguments();
    if (words.value(1) == "--victim") return sw::test::runVictim(words.value(2), words.value(3));

    // A victim inherits these.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        qputenv(folder, home.filePath(folder).toLocal8Bit());
    const int failures = sw::test::runSuite(words);
    sw::waitForJobs();
    return failures;
}
