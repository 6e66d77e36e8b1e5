#include "window/app/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

#include "games/game_editor.h"
#include "support/paint/look.h"
#include "support/threads/job_slot.h"
#include "window/app/edit_menu.h"
#include "window/app/start_page.h"
#include "window/app/workspaces.h"
#include "window/context/playback.h"
#include "window/design/canvas/canvas.h"
#include "window/design/canvas/heat_bar.h"
#include "window/design/canvas/transport_bar.h"
#include "window/design/inspector/level_form.h"
#include "window/design/levels/problems_panel.h"
#include "window/design/solver/chart.h"
#include "window/design/solver/solver_panel.h"
#include "window/dialogs/update_dialog.h"
#include "window/preview/preview.h"
#include "window/review/review_page.h"
#include "window/testers/results.h"
#include "window/testers/serving_window.h"
#include "window/theme/theme_page.h"
#include "window/widgets/controls.h"
#include "window/widgets/vision_effect.h"

namespace sw {
namespace {

constexpr int kMessageMilliseconds = 6000;

QString hintFor(LevelContext& context, const GameEditor::About& game) {
    if (!context.level()) return {};
    if (context.isInPlay()) return QObject::tr("%1 P goes back to editing.").arg(game.playingHint);
    if (context.playhead().step() > 0)
        return QObject::tr(
            "Replaying: drag to try a move of your own. Home goes back to the start, to edit.");
    if (context.toolbox().tool() != Tool::Select)
        return QObject::tr(
            "Click or drag over the board; a stroke is one undo step. Esc puts the tool down.");
    return game.editingHint;
}

/// A line for the status bar that says what the mouse does now.
QWidget* newStatusHint(LevelContext& context, GameEditors games) {
    QLabel* hint = plainLabel({}, look::kMuted);
    hint->setFont(look::font(12));
    hint->setWordWrap(false);
    hint->setIndent(8);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto follow = [hint, games, &context] {
        hint->setText((context.vision() == Vision::Normal
                           ? ""
                           : QObject::tr("Seen as: %1. ").arg(titleOf(context.vision()))) +
                      hintFor(context, games[gameIndexOf(context)]->about()));
    };
    QObject::connect(&context, &LevelContext::levelChanged, hint, follow);
    QObject::connect(&context, &LevelContext::modeChanged, hint, follow);
    QObject::connect(&context.playhead(), &Playhead::stepped, hint, follow);
    QObject::connect(&context.toolbox(), &Toolbox::changed, hint, follow);
    QObject::connect(&context, &LevelContext::lookChanged, hint, follow);
    return hint;
}

}  // namespace

MainWindow::MainWindow() {
    resize(1366, 740);
    setAcceptDrops(true);
    addCenter();
    addRecoveryWarning();
    statusBar()->addPermanentWidget(newGameNotice(openPack_.game()));
    addDocks();
    addCommands();
    firstLayout_ = saveState();

    packChanged_.setSingleShot(true);
    packChanged_.setInterval(0);
    connect(&packChanged_, &QTimer::timeout, this, &MainWindow::followPack);
    const auto followSoon = [this] { packChanged_.start(); };
    connect(&pack_, &PackContext::levelChanged, this, followSoon);
    connect(&pack_, &PackContext::relisted, this, followSoon);
    connect(&pack_, &PackContext::themeChanged, this, followSoon);
    connect(&openPack_, &OpenPack::noted, this, followSoon);
    connect(&pack_, &PackContext::choiceChanged, this, [this] {
        if (pack_.size() == 0 && workspaces_->isDesigning()) showStartPage();
        if (pack_.size() > 0 && &workspaces_->page() == start_) workspaces_->showDesign();
        followPack();
    });
    connect(&context_, &LevelContext::modeChanged, this, &MainWindow::followMode);
    connect(&openPack_, &OpenPack::noted, this, &MainWindow::say);
    connect(&pack_, &PackContext::noted, this, &MainWindow::say);
    connect(&JobFailures::all(), &JobFailures::failed, this, &MainWindow::say);
    connect(&context_.toolbox(), &Toolbox::refused, this, &MainWindow::say);
    followPack();
}

MainWindow::~MainWindow() {
    // The parts refer to the contexts, which as members would otherwise die before them.
    delete findChild<QDialog*>(ServingWindow::kName);
    delete edit_;
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

bool MainWindow::isSettled() const {
    return context_.isSettled() && preview_->isUpToDate();
}

void MainWindow::showStartPage() {
    workspaces_->showPage(*start_);
}

void MainWindow::showCharts(bool shows) {
    workspaces_->showDesign();
    for (const char* name : {"Branching", "Problems"}) dock(name).setVisible(shows);
    dock("Branching").raise();
}

void MainWindow::fitScreen() {
    constexpr QSize kRoomy{1680, 1000};
    const QRect room = screen()->availableGeometry();
    QRect place({}, kRoomy.boundedTo(room.size() * 0.9));
    place.moveCenter(room.center());
    const bool isSmall = place.width() < width() || place.height() < height();
    setGeometry(isSmall ? room : place);
    if (isSmall) setWindowState(Qt::WindowMaximized);
}

QByteArray MainWindow::dockLayout() {
    largePreview_->setChecked(false);
    workspaces_->showDesign();
    context_.playback().setInPlay(false);
    return saveState();
}

void MainWindow::setDockLayout(const QByteArray& layout) {
    largePreview_->setChecked(false);
    workspaces_->showDesign();
    restoreState(layout);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(openPack_.mayLeave());
    if (event->isAccepted()) delete findChild<QDialog*>(ServingWindow::kName);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptFiles(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList paths = acceptFiles(*event);
    const bool adds = paths.size() > 1 || levels_->isAncestorOf(childAt(event->position().toPoint()));

    // A dialog must not keep the program that sent the files waiting.
    QTimer::singleShot(0, this, [this, paths, adds] {
        const QStringList others = addResultsAmong(*this, pack_, paths);
        if (!others.empty()) adds ? openPack_.addLevels(others) : openPack_.open(others.front());
    });
}

QDockWidget& MainWindow::dock(const QString& name) const {
    return *findChild<QDockWidget*>(name);
}

void MainWindow::reveal(const QString& dockName) const {
    workspaces_->showDesign();
    dock(dockName).show();
    dock(dockName).raise();
}

void MainWindow::addCenter() {
    canvas_ = new Canvas(context_, gameEditors());
    transport_ = new TransportBar(context_);
    auto* board = new QWidget;
    auto* column = new QVBoxLayout(board);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(newHeatBar(context_, gameEditors()));
    column->addWidget(canvas_, 1);
    column->addWidget(transport_);
    board->setFocusProxy(canvas_);
    auto* pages = new QStackedWidget;
    pages->addWidget(board);
    setCentralWidget(pages);
    workspaces_ = new Workspaces(*this, *pages);
    review_ = new ReviewPage(pack_);
    workspaces_->add(tr("Review"), *review_);
    connect(review_, &ReviewPage::wanted, this, [this] { workspaces_->showPage(*review_); });
    theme_ = new ThemePage(pack_);
    workspaces_->add(tr("Theme"), *theme_);
    start_ = new StartPage;
    workspaces_->addWithoutSwitch(*start_);
    connect(start_, &StartPage::chosen, &openPack_, &OpenPack::open, Qt::QueuedConnection);
    connect(theme_, &ThemePage::wanted, this, [this] { workspaces_->showPage(*theme_); });
    connect(review_, &ReviewPage::levelOpened, workspaces_, &Workspaces::showDesign);
    canvas_->setFocus();

    statusBar()->setSizeGripEnabled(false);
    QWidget* hint = newStatusHint(context_, gameEditors());
    statusBar()->addWidget(hint, 1);
    connect(workspaces_, &Workspaces::switched, hint,
            [this, hint] { hint->setMaximumWidth(workspaces_->isDesigning() ? QWIDGETSIZE_MAX : 0); });
}

void MainWindow::addRecoveryWarning() {
    // Not a dialog, which would come up in the middle of a stroke.
    QLabel* warning = plainLabel(tr("No recovery copy can be kept. Save often."), look::kFatal.lighter(125));
    warning->setObjectName("recovery warning");
    warning->setWordWrap(false);
    warning->setMargin(2);
    statusBar()->addPermanentWidget(warning);
    warning->hide();
    connect(&openPack_, &OpenPack::recoveryFailed, warning, [this, warning](const QString& why) {
        warning->setVisible(!why.isEmpty());
        warning->setToolTip(look::plainTip(why));
        if (why.isEmpty()) return;
        qInfo().noquote() << "No recovery copy:" << why;
        say(why);
    });
}

void MainWindow::addDocks() {
    const auto add = [this](const char* name, const QString& title, QWidget* part, Qt::DockWidgetArea area) {
        auto* frame = new QDockWidget(title);
        // Stored layouts know a dock by this name.
        frame->setObjectName(name);
        frame->setWidget(part);
        addDockWidget(area, frame);
        return frame;
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    levels_ = new PackPanel(pack_, gameEditors());
    preview_ = new Preview(context_);
    auto* keys = new LevelForm(context_, gameEditors());
    auto* problems = new ProblemsPanel(pack_);
    solver_ = new SolverPanel(context_);
    connect(solver_, &SolverPanel::questionsWanted, &openPack_, &OpenPack::askQuestions);
    QDockWidget* pack = add("Pack", tr("Pack"), levels_, Qt::LeftDockWidgetArea);
    QDockWidget* form = add("Level", tr("Level"), keys, Qt::LeftDockWidgetArea);
    QDockWidget* solver = add("Solver", tr("Solver"), solver_, Qt::RightDockWidgetArea);
    QDockWidget* preview = add("3D preview", tr("3D preview"), preview_, Qt::RightDockWidgetArea);
    QDockWidget* branching =
        add("Branching", tr("Branching"), newChartRow(context_, gameEditors()), Qt::BottomDockWidgetArea);
    tabifyDockWidget(branching, add("Problems", tr("Problems"), problems, Qt::BottomDockWidgetArea));
    branching->raise();
    resizeDocks({pack, solver}, {244, 344}, Qt::Horizontal);
    resizeDocks({pack, form, solver, preview, branching}, {250, 400, 340, 310, 200}, Qt::Vertical);
    showCharts(false);

    charts_ = new QAction(tr("Charts"), this);
    charts_->setCheckable(true);
    charts_->setShortcut(Qt::Key_F7);
    charts_->setToolTip(tr("Branching, and the pack's problems (F7)"));
    connect(charts_, &QAction::triggered, this, &MainWindow::showCharts);
    for (const char* name : {"Branching", "Problems"})
        connect(dock(name).toggleViewAction(), &QAction::toggled, this, [this] {
            charts_->setChecked(!dock("Branching").isHidden() || !dock("Problems").isHidden());
        });
    transport_->addWidget(raisedButton(charts_));

    connect(keys, &LevelForm::wanted, this, [this] { reveal("Level"); });
    connect(problems, &ProblemsPanel::counted, &dock("Problems"), [this](int count) {
        dock("Problems").setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%L1)").arg(count));
        charts_->setIconText(count == 0 ? tr("Charts") : tr("Charts · %L1 ⚠").arg(count));
    });
}

void MainWindow::showLargePreview(bool isLarge) {
    workspaces_->showDesign();
    auto* column = qobject_cast<QVBoxLayout*>(canvas_->parentWidget()->layout());
    for (QWidget* part : {column->itemAt(0)->widget(), column->itemAt(1)->widget()})
        part->setVisible(!isLarge);
    if (isLarge) {
        smallPreviewLayout_ = saveState();
        for (QDockWidget* each : findChildren<QDockWidget*>())
            each->setVisible(each == &dock("Pack") && each->isVisible());
        dock("3D preview").setWidget(nullptr);
        column->insertWidget(2, preview_, 1);
    } else {
        dock("3D preview").setWidget(preview_);
        restoreState(std::exchange(smallPreviewLayout_, {}));
        followMode();
    }
    preview_->show();
}

void MainWindow::followMode() {
    edit_->follow();
    const bool isLarge = !smallPreviewLayout_.isEmpty();
    if (context_.isInPlay() && editingLayout_.isEmpty()) {
        workspaces_->showDesign();
        editingLayout_ = isLarge ? smallPreviewLayout_ : saveState();
    }
    preview_->showPlayPanel(context_.isInPlay());
    if (isLarge || editingLayout_.isEmpty()) return;
    if (context_.isInPlay()) {
        // The phone gets the solver's room.
        dock("Solver").hide();
        reveal("3D preview");
    } else {
        // Until the layouts have run, the preview still asks for the width of the player's buttons.
        preview_->layout()->activate();
        dock("3D preview").layout()->activate();
        restoreState(std::exchange(editingLayout_, {}));
    }
}

void MainWindow::followPack() {
    // Qt takes "[*]" for the mark of changes; a word joiner keeps the name from spelling it.
    setWindowTitle(tr("%1[*] — Stackwright").arg(pack_.pack().name().replace("[*]", "[\u2060*]")));
    setWindowModified(pack_.pack().isModified());
    edit_->follow();
}

void MainWindow::say(const QString& text) {
    statusBar()->showMessage(text, kMessageMilliseconds);
}

}  // namespace sw
