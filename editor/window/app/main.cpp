
#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

#include "support/files/file_error.h"
#include "support/threads/parallel.h"
#include "window/app/graphics_trial.h"
#include "window/app/log.h"
#include "window/app/main_window.h"
#include "window/app/preferences.h"
#include "window/app/record_command.h"
#include "window/app/style.h"
#include "window/preview/preview.h"

namespace {

using sw::complain;

int takeScreenshot(sw::MainWindow& window, const QString& path, const QString& picture) {
    try {
        window.openPack().load(path);
    } catch (const sw::FileError& error) {
        return complain(error.what());
    }
    window.show();
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &window, [&] {
        if (!window.isSettled()) return;
        poll.stop();
        QApplication::exit(
            window.grab().save(picture) ? 0 : complain(picture + ": the picture could not be written"));
    });
    poll.start(100);
    return QApplication::exec();
}

int runStudio() {
    QCommandLineParser parser;
    parser.setApplicationDescription("A level editor and playtest studio for color-sorting puzzles.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("path", "A level, a pack or a folder; the sample pack by default.",
                                 "[path]");
    parser.addOption({"screenshot",
                      "Wait for analysis and the first 3D frame, save a picture of the window, and exit.",
                      "file.png"});
    parser.addOptions({{"record", "Write the level's solution as .mp4, .webm or .gif, and exit.", "file"},
                       {"theme", "For --record; by default, that of the level's pack.", "file"},
                       {"size", "For --record, in pixels.", "WxH", "720x1280"},
                       {"loss", "For --record: a typical loss, in place of the solution."},
                       {"hand", "For --record: a hand makes each move."},
                       {"end-card", "For --record: an image that follows the last board.", "file"}});
    QCommandLineOption trial(sw::kTrialOption);
    trial.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOption(trial);
    if (!parser.parse(QApplication::arguments())) return complain(parser.errorText());
    parser.process(QApplication::arguments());
    if (parser.isSet(trial)) return sw::drawTrialFrame();
    if (parser.positionalArguments().size() > 1) return complain("give one level, pack or folder at a time");
    if (parser.isSet("record")) {
        if (parser.positionalArguments().empty()) return complain("--record needs a level");
        sw::chooseGraphics();
        return sw::runRecord({parser.positionalArguments().front(), parser.value("record"),
                              parser.value("theme"), parser.value("size"), parser.isSet("loss"),
                              parser.isSet("hand"), parser.value("end-card")});
    }
    for (const QString option : {"theme", "size", "loss", "hand", "end-card"}) {
        if (parser.isSet(option)) return complain("--" + option + " goes with --record");
    }
    const QString path = parser.positionalArguments().value(0, sw::kSamplePackPath);

    sw::startLogging(sw::defaultLogPath());
    qInfo().noquote() << "Stackwright" << QApplication::applicationVersion() << "on Qt" << qVersion();
    sw::chooseGraphics();
    sw::MainWindow window;
    QSettings settings = sw::userSettings();
    window.preview().setOptions(sw::readPreferences(settings));

    if (parser.isSet("screenshot")) return takeScreenshot(window, path, parser.value("screenshot"));
    if (!window.restoreGeometry(settings.value("window/geometry").toByteArray())) window.fitScreen();
    window.setDockLayout(settings.value("window/docks").toByteArray());
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (window.openPack().offerRecovery()) return;
        window.openPack().open(path);
        if (parser.positionalArguments().empty()) window.showStartPage();
    });
    const int status = QApplication::exec();
    sw::writePreferences(settings, window.preview().options());
    settings.setValue("window/geometry", window.saveGeometry());
    settings.setValue("window/docks", window.dockLayout());
    return status;
}

}  // namespace

int main(int count, char** arguments) {
    sw::prepareGraphics();
    const QApplication application(count, arguments);
    sw::dressApplication();
    const int status = runStudio();
    sw::waitForJobs();
    sw::endThreads();
    // The logger does not outlive the messages that Qt may send while it shuts down.
    qInstallMessageHandler(nullptr);
    return status;
}
