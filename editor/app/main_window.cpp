#include "app/main_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>
#include <QVBoxLayout>

#include "app/log.h"
#include "canvas/canvas.h"
#include "canvas/heat_bar.h"
#include "canvas/transport_bar.h"
#include "document/new_level.h"
#include "panels/chart_rows.h"
#include "panels/level_form.h"
#include "panels/pack_list.h"
#include "panels/solver_panel.h"
#include "preview/preview.h"
#include "rules/limits.h"
#include "widgets/controls.h"

namespace sw {
namespace {

constexpr int kMessageMilliseconds = 6000;

}  // namespace

MainWindow::MainWindow() {
    resize(1366, 740);
    addCanvas();
    addDocks();
    addCommands();
    connect(&openPack_, &OpenPack::replaced, this, &MainWindow::takePack);
    connect(levels_, &PackList::chosen, this, &MainWindow::showLevel);
    connect(&bench_, &Workbench::levelChanged, this, &MainWindow::updateHint);
    connect(&bench_, &Workbench::modeChanged, this, &MainWindow::followMode);
    connect(&bench_.playhead(), &Playhead::stepped, this, &MainWindow::updateHint);
    takePack();
}

MainWindow::~MainWindow() {
    // The parts refer to the workbench, which as a member would otherwise die before them.
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

bool MainWindow::isSettled() const {
    return bench_.isSettled() && preview_->isUpToDate();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(openPack_.mayLeave());
}

void MainWindow::addCanvas() {
    auto* canvas = new Canvas(bench_);
    transport_ = new TransportBar(bench_);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new HeatBar(bench_));
    column->addWidget(canvas, 1);
    column->addWidget(transport_);
    canvas->setFocus();

    hint_ = plainLabel({}, look::kMuted);
    hint_->setFont(look::font(12));
    hint_->setWordWrap(false);
    hint_->setIndent(8);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint_, 1);
    connect(canvas, &Canvas::refused, this,
            [this](const QString& reason) { statusBar()->showMessage(reason, kMessageMilliseconds); });
}

void MainWindow::addDocks() {
    const auto dock = [this](const QString& title, QWidget* part, Qt::DockWidgetArea area) {
        auto* frame = new QDockWidget(title);
        frame->setObjectName(title);
        frame->setWidget(part);
        addDockWidget(area, frame);
        return frame;
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    levels_ = new PackList;
    preview_ = new Preview(bench_);
    QDockWidget* pack = dock("Pack", levels_, Qt::LeftDockWidgetArea);
    QDockWidget* form = dock("Level", new LevelForm(bench_), Qt::LeftDockWidgetArea);
    QDockWidget* solver = dock("Solver", new SolverPanel(bench_), Qt::RightDockWidgetArea);
    QDockWidget* preview = dock("3D preview", preview_, Qt::RightDockWidgetArea);
    QDockWidget* branching = dock("Branching", newBranchingPanel(bench_), Qt::BottomDockWidgetArea);
    tabifyDockWidget(branching, dock("Bots", newBotsPanel(bench_), Qt::BottomDockWidgetArea));
    branching->raise();
    form->widget()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    resizeDocks({pack, solver}, {226, 344}, Qt::Horizontal);
    resizeDocks({solver, preview, branching}, {320, 330, 200}, Qt::Vertical);
}

void MainWindow::addCommands() {
    QMenu* file = menuBar()->addMenu("&File");
    QAction* startNew =
        file->addAction(look::icon("new"), "&New Pack", QKeySequence::New, &openPack_, &OpenPack::startNew);
    QAction* open =
        file->addAction(look::icon("open"), "&Open…", QKeySequence::Open, &openPack_, &OpenPack::chooseFile);
    file->addAction("Open &Folder…", QKeySequence("Ctrl+Shift+O"), &openPack_, &OpenPack::chooseFolder);
    file->addAction("Open the Sam&ple Pack", this, [this] { openPack_.open(kSamplePackPath); });
    file->addSeparator();
    QAction* save =
        file->addAction(look::icon("save"), "&Save", QKeySequence::Save, &openPack_, &OpenPack::save);
    file->addAction("Save &As…", QKeySequence("Ctrl+Shift+S"), &openPack_, &OpenPack::saveAs);
    file->addSeparator();
    file->addAction("&Quit", QKeySequence("Ctrl+Q"), this, &MainWindow::close);

    QAction* undo = undoGroup_.createUndoAction(this);
    QAction* redo = undoGroup_.createRedoAction(this);
    undo->setIcon(look::icon("undo"));
    redo->setIcon(look::icon("redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menuBar()->addMenu("&Edit")->addActions({undo, redo});

    QMenu* level = menuBar()->addMenu("&Level");
    QAction* addSort = level->addAction(look::icon("add-sort"), "New &Sort Level", QKeySequence("Ctrl+L"),
                                        this, [this] { addLevel(newSortLevel()); });
    QAction* addHex = level->addAction(look::icon("add-hex"), "New &Hex Level", QKeySequence("Ctrl+Shift+L"),
                                       this, [this] { addLevel(newHexLevel()); });
    addPlayCommands();

    QToolBar* bar = addToolBar("Toolbar");
    bar->setObjectName("commands");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    for (const QList<QAction*>& group :
         {QList{startNew, open, save}, QList{undo, redo}, QList{addSort, addHex}}) {
        if (!bar->actions().empty()) bar->addSeparator();
        bar->addActions(group);
    }

    QMenu* view = menuBar()->addMenu("&View");
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) view->addAction(dock->toggleViewAction());
    view->addAction(bar->toggleViewAction());

    QMenu* help = menuBar()->addMenu("&Help");
    help->addAction("Show the &Log Folder", this, [] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(defaultLogPath()).path()));
    });
    help->addAction("&About Stackwright", this, [this] {
        QMessageBox::about(this, "About Stackwright",
                           "Stackwright " + QApplication::applicationVersion() +
                               "\nA level editor and playtest studio for color-sorting puzzles.\n\nFree "
                               "software under the GNU General Public License, version 3, with no warranty.");
    });
}

void MainWindow::addPlayCommands() {
    QMenu* play = menuBar()->addMenu("&Play");
    play->addActions(preview_->playCommands());
    QMenu* hints = play->addMenu("The Pack's Hint");
    auto* kinds = new QActionGroup(hints);
    for (const auto& [name, kind] : {std::pair("Classic", HintKind::Classic),
                                     {"Guided", HintKind::Guided},
                                     {"Solver", HintKind::Solver}}) {
        QAction* action = kinds->addAction(
            hints->addAction(name, this, [this, chosen = kind] { openPack_.pack().setHintKind(chosen); }));
        action->setCheckable(true);
        connect(hints, &QMenu::aboutToShow, action,
                [this, action, chosen = kind] { action->setChecked(bench_.hintKind() == chosen); });
    }
    play->addSeparator();
    play->addActions(transport_->commands());
    menuBar()->addMenu(preview_->menu());
}

void MainWindow::followMode() {
    // In play the phone gets the solver's room, and Undo takes moves back instead of edits.
    auto* solver = findChild<QDockWidget*>("Solver");
    if (bench_.isInPlay()) showsSolverAfterPlay_ = !solver->isHidden();
    solver->setVisible(!bench_.isInPlay() && showsSolverAfterPlay_);
    if (bench_.isInPlay()) findChild<QDockWidget*>("3D preview")->show();
    chooseUndoStack();
    updateHint();
}

void MainWindow::chooseUndoStack() {
    undoGroup_.setActiveStack(bench_.document() && !bench_.isInPlay() ? &bench_.document()->undoStack()
                                                                      : nullptr);
}

void MainWindow::takePack() {
    PackDocument& pack = openPack_.pack();
    undoGroup_.setActiveStack(nullptr);
    bench_.setDocument(nullptr);
    levels_->setPack(&pack);
    if (pack.size() > 0) levels_->choose(0);
    connect(&pack, &PackDocument::levelChanged, this, &MainWindow::updateTitle);
    bench_.setHintKind(pack.hintKind());
    connect(&pack, &PackDocument::hintKindChanged, this, [this] {
        bench_.setHintKind(openPack_.pack().hintKind());
        updateTitle();
    });
    connect(&pack, &PackDocument::added, this, &MainWindow::updateTitle);
    connect(&pack, &PackDocument::saved, this, [this] {
        updateTitle();
        qInfo().noquote() << "Saved" << openPack_.pack().folder();
        statusBar()->showMessage("Saved in " + openPack_.pack().folder(), kMessageMilliseconds);
    });
    updateTitle();
}

void MainWindow::showLevel(int index) {
    LevelDocument& document = openPack_.pack().level(index);
    undoGroup_.addStack(&document.undoStack());
    bench_.setDocument(&document);
    chooseUndoStack();
}

void MainWindow::addLevel(Level level) {
    if (openPack_.pack().add(std::move(level))) {
        levels_->choose(openPack_.pack().size() - 1);
    } else {
        statusBar()->showMessage("A pack holds at most " + look::counted(kMaxPackLevels, "level") + ".",
                                 kMessageMilliseconds);
    }
}

void MainWindow::updateTitle() {
    // Qt takes "[*]" for the mark of changes; a word joiner keeps the name from spelling it.
    setWindowTitle(openPack_.pack().name().replace("[*]", "[\u2060*]") + "[*] — Stackwright");
    setWindowModified(openPack_.pack().isModified());
}

void MainWindow::updateHint() {
    if (!bench_.level()) {
        hint_->clear();
    } else if (bench_.isInPlay()) {
        hint_->setText(QString(bench_.hexLevel() ? "Drag a stack from the tray onto the board."
                                                 : "Tap a container, then the one to move to.") +
                       " P goes back to editing.");
    } else if (bench_.playhead().step() > 0) {
        hint_->setText("Replaying: drag to try a move of your own. Home goes back to the start, to edit.");
    } else if (bench_.sortLevel()) {
        hint_->setText(
            "Drag a color onto a container, an item to another, or off the board to remove it. Right-click "
            "for more. P plays.");
    } else {
        hint_->setText(
            "Drag a color onto a cell, a tile to another (Shift: the stack), or off the board to remove it. "
            "Click a free cell to play there.");
    }
}

}  // namespace sw
