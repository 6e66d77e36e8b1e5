// What the window offers a newcomer: the start page, the tour and the Help menu.
#include <QApplication>
#include <QDesktopServices>
#include <QFileInfo>
#include <QMenuBar>
#include <QToolBar>

#include "window/app/log.h"
#include "window/app/main_window.h"
#include "window/app/start_page.h"
#include "window/app/workspaces.h"
#include "window/design/canvas/canvas.h"
#include "window/design/solver/solver_panel.h"
#include "window/help/manual.h"
#include "window/help/tour.h"
#include "window/preview/preview.h"
#include "window/review/review_page.h"
#include "window/widgets/controls.h"

namespace sw {

void MainWindow::addHelp() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), Qt::Key_F1, this, [this] { Manual::of(*this); });
    help->addAction(tr("&Keys and Shortcuts"), this,
                    [this] { Manual::of(*this).go(QUrl("studio.md#keys")); });
    help->addAction(tr("Take the &Tour"), this, &MainWindow::startTour);
    help->addAction(tr("&Start Page"), this, &MainWindow::showStartPage);
    help->addSeparator();
    help->addAction(tr("Show the &Log Folder"), this, [] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(defaultLogPath()).path()));
    });
    help->addAction(tr("&About Stackwright"), this, [this] {
        QMessageBox::about(
            this, tr("About Stackwright"),
            tr("Stackwright %1\nA level editor and playtest studio for color-sorting puzzles.\n\nFree "
               "software under the GNU General Public License, version 3, with no warranty.")
                .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::addWaysToStart(QAction& import, const QList<QAction*>& makers) {
    start_->addWay("play", tr("Take the tour"),
                   tr("One minute on a sample level: what the studio knows, and what it can do about it."),
                   [this] { startTour(); });
    start_->addWay(
        "share", tr("Open your game"),
        tr("Choose a Unity project or its folder of levels. Your edits go back into the same files."),
        [&import] { import.trigger(); });
    start_->addWay("new", tr("Start a pack"),
                   tr("Container sort or hex stacks, from a first level or from the generator."),
                   [this, makers] {
                       QMenu ways(this);
                       for (const QAction* maker : makers) ways.addAction(maker->icon(), maker->text());
                       const qsizetype chosen = ways.actions().indexOf(ways.exec(QCursor::pos()));
                       if (chosen >= 0 && (pack_.size() == 0 || openPack_.startNew()))
                           makers[chosen]->trigger();
                   });
    start_->addWay("open", tr("Open a pack"), tr("A folder with a pack.json, or with level files."),
                   [this] { openPack_.chooseFolder(); });
}

void MainWindow::startTour() {
    constexpr const char* kShownLevel = "levels/two-rows.json";
    if (pack_.pack().path() != kSamplePackPath) openPack_.open(kSamplePackPath);
    if (pack_.pack().path() != kSamplePackPath) return;
    pack_.choose(pack_.pack().indexOf(kShownLevel).value_or(0));
    delete findChild<QFrame*>("tour");
    const auto solverAt = [this](SolverPanel::Tab tab) {
        return [this, tab] {
            reveal("Solver");
            solver_->showTab(tab);
            return solver_;
        };
    };
    const auto canvas = [this] {
        workspaces_->showDesign();
        context_.startEditing();
        return canvas_;
    };
    const auto preview = [this] {
        reveal("3D preview");
        context_.playhead().setPlaying(true);
        return preview_;
    };
    const auto review = [this] {
        workspaces_->showPage(*review_);
        return review_->findChild<QWidget*>("curve");
    };
    const auto share = [this] {
        workspaces_->showDesign();
        return findChild<QToolBar*>("commands")->widgetForAction(findChild<QAction*>("share"));
    };
    new Tour(*this,
             {{tr("The answer, at once"),
               tr("How often players will win this level, by a model of them, and its shortest win, proven. "
                  "Both follow every edit."),
               solverAt(SolverPanel::Solution)},
              {tr("Drag a ball now"),
               tr("Before you drop it, each place shows what it would do to the win rate and to the shortest "
                  "win. Ctrl+Z takes it back."),
               canvas},
              {tr("Ask for a win rate"),
               tr("Type a target. The studio finds a few edits that get there and keep your layout. "
                  "Click one to take it."),
               solverAt(SolverPanel::Tune)},
              {tr("As on a phone"),
               tr("The solution, in the pack's theme. P plays it yourself, and F5 makes it large."), preview},
              {tr("The whole pack"),
               tr("Every level against your curve. Import your analytics here, and the forecast is fitted to "
                  "your players."),
               review},
              {tr("Send it to a phone"),
               tr("Share writes one file that plays anywhere. Drop the testers' results on this window to "
                  "watch their games."),
               share}});
}

}  // namespace sw
