#include "window/app/file_menu.h"

#include <QDir>

#include "support/paint/look.h"
#include "window/app/preferences.h"
#include "window/widgets/controls.h"

namespace sw {

FileMenu::FileMenu(QWidget& window, OpenPack& pack) : QMenu(tr("&File"), &window) {
    startNew_ = addAction(look::icon("new"), tr("&New Pack"), QKeySequence::New, &pack, &OpenPack::startNew);
    open_ = addAction(look::icon("open"), tr("&Open…"), QKeySequence::Open, &pack, &OpenPack::chooseFile);
    addAction(tr("Open &Folder…"), QKeySequence("Ctrl+Shift+O"), &pack, &OpenPack::chooseFolder);
    QMenu* recent = addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [recent, &pack] {
        recent->clear();
        const QStringList paths = recentFiles();
        for (const QString& path : paths)
            recent->addAction(QDir::toNativeSeparators(path).replace("&", "&&"), &pack,
                              [&pack, path] { pack.open(path); });
        recent->addSeparator();
        recent->addAction(tr("Clear the List"), forgetRecentFiles)->setEnabled(!paths.empty());
    });
    addAction(look::icon("home"), tr("Open the Sam&ple Pack"), &pack,
              [&pack] { pack.open(kSamplePackPath); });
    addAction(tr("Add &Levels from Files…"), &pack, [&window, &pack] {
        pack.addLevels(askForFiles(window, tr("Add copies of levels to the pack"),
                                   tr("Levels and packs (*.json);;All files (*)")));
    });
    addSeparator();
    save_ = addAction(look::icon("save"), tr("&Save"), QKeySequence::Save, &pack, &OpenPack::save);
    addAction(tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), &pack, &OpenPack::saveAs);
    addSeparator();
    addAction(tr("&Import Levels…"), QKeySequence("Ctrl+I"), &pack, [&window, &pack] {
        pack.import(askForFiles(
            window, tr("Import levels"),
            tr("Levels of games, and typed ones (*.asset *.json *.txt *.csv *.tsv);;All files (*)")));
    });
    import_ = addAction(look::icon("open"), tr("Import a &Game's Folder…"), &pack, [&window, &pack] {
        const QString folder = askForFolder(window, tr("Import the levels in a folder"));
        if (!folder.isEmpty()) pack.import({folder});
    });
    addAction(tr("&Export to the Game…"), QKeySequence("Ctrl+E"), &pack, &OpenPack::exportToGame);
    addAction(tr("Get &Changes from the Game…"), QKeySequence("Ctrl+Shift+G"), &pack,
              &OpenPack::getChangesFromGame);
    share_ = addAction(look::icon("share"), tr("S&hare a Playtest…"), QKeySequence("Ctrl+Shift+E"), &pack,
                       &OpenPack::share);
    share_->setObjectName("share");
    addSeparator();
    addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), &window, &QWidget::close);
}

}  // namespace sw
