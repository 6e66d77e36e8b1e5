// The window's menus, its toolbar and its search for commands.

#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTableView>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "support/paint/look.h"
#include "window/app/edit_menu.h"
#include "window/app/main_window.h"
#include "window/app/open_pack.h"
#include "window/app/preferences.h"
#include "window/app/workspaces.h"
#include "window/design/canvas/canvas.h"
#include "window/design/canvas/transport_bar.h"
#include "window/design/levels/pack_dialogs.h"
#include "window/design/solver/solver_panel.h"
#include "window/dialogs/generator_dialog.h"
#include "window/help/manual.h"
#include "window/preview/preview.h"
#include "window/review/review_page.h"
#include "window/theme/theme_page.h"
#include "window/widgets/controls.h"
#include "window/widgets/property_editor.h"
#include "window/widgets/property_list.h"

namespace sw {
namespace {

class FileMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(sw::FileMenu)

public:
    FileMenu(QWidget& window, OpenPack& pack) : QMenu(tr("&File"), &window) {
        forToolbar << addAction(look::icon("new"), tr("&New Pack"), QKeySequence::New, &pack,
                                &OpenPack::startNew);
        forToolbar << addAction(look::icon("open"), tr("&Open…"), QKeySequence::Open, &pack,
                                &OpenPack::chooseFile);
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
        forToolbar << addAction(look::icon("save"), tr("&Save"), QKeySequence::Save, &pack, &OpenPack::save);
        addAction(tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), &pack, &OpenPack::saveAs);
        addSeparator();
        addAction(tr("&Import Levels…"), QKeySequence("Ctrl+I"), &pack, [&window, &pack] {
            pack.import(askForFiles(
                window, tr("Import levels"),
                tr("Levels and recordings (*.asset *.json *.jsonl *.txt *.csv *.tsv);;All files (*)")));
        });
        importGame = addAction(look::icon("open"), tr("Import a &Game's Folder…"), &pack, [&window, &pack] {
            const QString folder = askForFolder(window, tr("Import the levels in a folder"));
            if (!folder.isEmpty()) pack.import({folder});
        });
        addAction(tr("&Export to the Game…"), QKeySequence("Ctrl+E"), &pack, &OpenPack::exportToGame);
        addAction(tr("Get &Changes from the Game…"), QKeySequence("Ctrl+Shift+G"), &pack,
                  &OpenPack::getChangesFromGame);
        addAction(tr("Game's R&ules and Questions…"), &pack, &OpenPack::askQuestions);
        forToolbar << addAction(look::icon("share"), tr("S&hare a Playtest…"), QKeySequence("Ctrl+Shift+E"),
                                &pack, &OpenPack::share);
        forToolbar.back()->setObjectName("share");
        addSeparator();
        addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), &window, &QWidget::close);
    }

    QList<QAction*> forToolbar;
    QAction* importGame;
};

/// Finds any command of the menus, or a setting, by a few of its letters.
class CommandPalette : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::CommandPalette)

public:
    explicit CommandPalette(QMenuBar& menus)
        : QDialog(menus.window(), Qt::Dialog | Qt::FramelessWindowHint), list_(new QTreeWidget) {
        setObjectName("palette");
        gather(menus.actions(), {});
        auto* field = new QLineEdit;
        field->setAccessibleName(tr("Command"));
        field->setPlaceholderText(tr("Type a command or a setting"));
        list_->setColumnCount(3);
        list_->setAccessibleName(tr("Commands"));
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setFrameShape(QFrame::NoFrame);
        list_->viewport()->setBackgroundRole(QPalette::Window);
        list_->setColumnWidth(0, 280);
        list_->setColumnWidth(1, 120);
        auto* column = new QVBoxLayout(this);
        column->addWidget(field);
        column->addWidget(list_);
        resize(560, 380);
        move(menus.mapToGlobal(QPoint((menus.width() - width()) / 2, 70)));

        connect(field, &QLineEdit::textChanged, this, &CommandPalette::search);
        connect(field, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(list_, &QTreeWidget::itemClicked, this, &QDialog::accept);
        search({});
    }

    /// `show` gets the label of the row that is chosen.
    void addSettings(const QString& place, const std::vector<PropertyList::Row>& rows,
                     const std::function<void(const QString&)>& show) {
        for (QString heading; const PropertyList::Row& row : rows) {
            const QString label = row.caption.label;
            if (row.kind == PropertyList::Kind::Heading) {
                heading = label;
            } else if (!label.isEmpty()) {
                commands_.push_back(
                    {[=] { show(label); }, label, place, {}, heading + " " + row.choices.join(' ')});
            }
        }
    }

    /// Null for the last row, which asks for the words to be looked up.
    std::function<void()> chosen() const;
    const QString& words() const { return words_; }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key())) {
            // Straight to the list: through the application, a key that it passes over would come back here.
            static_cast<QObject*>(list_)->event(event);
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    struct Command {
        std::function<void()> run;
        QString name;
        QString menu;
        QString keys;
        /// A setting is also found by its heading and its choices.
        QString otherWords;
    };

    void gather(const QList<QAction*>& actions, const QString& menu) {
        for (QAction* action : actions) {
            if (!action->isEnabled() || !action->isVisible() || action->isSeparator()) continue;
            // It is the text without its mnemonic.
            const QString name = QAction(action->text()).iconText();
            if (QMenu* inner = action->menu()) {
                emit inner->aboutToShow();
                gather(inner->actions(), name);
            } else {
                commands_.push_back({[alive = QPointer(action)] {
                                         if (alive) alive->trigger();
                                     },
                                     name, menu, action->shortcut().toString(QKeySequence::NativeText)});
            }
        }
    }

    void search(const QString& text) {
        list_->clear();
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        int leaders = 0;
        for (int index = 0; index < std::ssize(commands_); ++index) {
            const auto& [run, name, menu, keys, otherWords] = commands_[index];
            const QString all = menu + " " + name + " " + otherWords;
            if (!std::ranges::all_of(
                    words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); }))
                continue;
            auto* item = new QTreeWidgetItem({name, menu, keys}, index);
            for (const int column : {1, 2}) item->setForeground(column, look::kMuted);
            const bool leads =
                name.startsWith(text, Qt::CaseInsensitive) || name.endsWith(text, Qt::CaseInsensitive);
            list_->insertTopLevelItem(leads ? leaders++ : list_->topLevelItemCount(), item);
        }
        words_ = text.trimmed();
        if (!words.empty())
            list_->addTopLevelItem(
                new QTreeWidgetItem({tr("Search the manual for “%1”").arg(words_), tr("Help")}, -1));
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    std::vector<Command> commands_;
    QTreeWidget* list_;
    QString words_;
};

std::function<void()> CommandPalette::chosen() const {
    const int index = list_->currentItem() ? list_->currentItem()->type() : -1;
    return index < 0 ? nullptr : commands_[index].run;
}

}  // namespace

void MainWindow::addCommands() {
    auto* file = new FileMenu(*this, openPack_);
    auto* levels = new PackCommands(pack_, *levels_, gameEditors());
    auto* pieces = new LevelCommands(context_, *canvas_, gameEditors());
    levels->setParent(levels_);
    pieces->setParent(canvas_);
    edit_ = new EditMenu(*this, pack_, *workspaces_,
                         {&levels_->list(), &review_->table(), &review_->gallery()}, *levels, *pieces);
    connect(levels, &PackCommands::panelWanted, this, [this] { reveal("Pack"); });
    connect(levels, &PackCommands::chapterWanted, review_, &ReviewPage::makeAChapter);
    connect(levels, &PackCommands::generatorWanted, this, [this] {
        GeneratorDialog dialog(*levels_->window(), pack_, gameEditors());
        if (dialog.exec() == QDialog::Accepted) pack_.add("Add generated levels", dialog.chosenLevels());
    });
    for (QMenu* menu : QList<QMenu*>{file, edit_, levels->menu(), pieces->menu()}) menuBar()->addMenu(menu);
    pieces->menu()->addSeparator();
    for (const auto& [text, tab] : {std::pair(tr("Make It Easier"), SolverPanel::Easier),
                                    {tr("Make It Harder"), SolverPanel::Harder},
                                    {tr("Tune to a Win Rate"), SolverPanel::Tune}})
        pieces->menu()->addAction(text, this, [this, shown = tab] {
            reveal("Solver");
            solver_->showTab(shown);
        });

    QMenu* play = menuBar()->addMenu(tr("&Play"));
    play->addActions(preview_->playCommands());
    play->addSeparator();
    play->addActions(transport_->commands());
    largePreview_ = preview_->menu()->addAction(tr("Large View"));
    largePreview_->setCheckable(true);
    largePreview_->setShortcut(Qt::Key_F5);
    connect(largePreview_, &QAction::toggled, this, &MainWindow::showLargePreview);
    menuBar()->addMenu(preview_->menu());

    menuBar()->addMenu(review_->menu());
    menuBar()->addMenu(theme_->menu());
    connect(workspaces_, &Workspaces::switched, this, [=, this] {
        // Their keys must not work on a board that is out of sight.
        for (QMenu* menu : {pieces->menu(), play}) menu->menuAction()->setEnabled(workspaces_->isDesigning());
    });
    connect(workspaces_, &Workspaces::aboutToLeaveDesign, this, [this] {
        largePreview_->setChecked(false);
        context_.startEditing();
        context_.toolbox().select({});
    });

    addToolbar({file->forToolbar, edit_->historyActions(), levels->makers()}, pieces->tools());
    addViewCommands(pieces->zooms());

    addHelp();
    addWaysToStart(*file->importGame, levels->makers());
}

void MainWindow::addToolbar(const QList<QList<QAction*>>& groups, const QList<QAction*>& tools) {
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("commands");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    for (const QList<QAction*>& group : groups) {
        bar->addActions(group);
        bar->addSeparator();
    }
    auto* kit = new QToolBar;
    kit->setIconSize(bar->iconSize());
    kit->setStyleSheet("QToolBar { padding: 0; }");
    kit->addActions(tools);
    connect(workspaces_, &Workspaces::switched, this,
            [this, shown = bar->addWidget(kit)] { shown->setVisible(workspaces_->isDesigning()); });
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    for (QAction* action : workspaces_->switches()) bar->addWidget(raisedButton(action));
}

void MainWindow::addViewCommands(const QList<QAction*>& zooms) {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    QAction* find = view->addAction(tr("Find a &Command or Setting…"), this, &MainWindow::findCommand);
    find->setShortcuts({QKeySequence("Ctrl+K"), QKeySequence("Ctrl+Shift+P")});
    view->addAction(tr("Go to the Canvas or the List"), Qt::Key_F6, this,
                    [this] { canvas_->hasFocus() ? levels_->list().setFocus() : canvas_->setFocus(); });
    view->addSeparator();
    view->addActions(workspaces_->switches());
    view->addSeparator();
    view->addActions(zooms);
    view->addSeparator();
    view->addAction(charts_);
    for (const QDockWidget* each : findChildren<QDockWidget*>()) view->addAction(each->toggleViewAction());
    view->addAction(findChild<QToolBar*>("commands")->toggleViewAction());
    view->addAction(tr("&Reset the Layout"), this, [this] { setDockLayout(firstLayout_); });
}

void MainWindow::findCommand() {
    CommandPalette palette(*menuBar());
    const auto addForm = [&](const QString& place, const QWidget& panel, const std::function<void()>& show) {
        auto* form = panel.findChild<PropertyEditor*>();
        palette.addSettings(place, form->rows(), [=](const QString& row) {
            show();
            form->showRow(row, true);
        });
    };
    addForm(tr("Level panel"), dock("Level"), [this] { reveal("Level"); });
    palette.addSettings(tr("Pack Settings"), packSettingRows(),
                        [this](const QString& row) { askForPackSettings(*this, pack_.pack(), row); });
    addForm(tr("Theme page"), *theme_, [this] { workspaces_->showPage(*theme_); });
    if (palette.exec() != QDialog::Accepted) return;
    activateWindow();
    if (palette.chosen()) return QTimer::singleShot(0, this, palette.chosen());
    if (!Manual::of(*this).search(palette.words())) say(tr("The manual does not have those words."));
}

}  // namespace sw
