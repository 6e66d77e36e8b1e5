#include "window/app/edit_menu.h"

#include <QClipboard>
#include <QGuiApplication>

#include "exchange/import/importer.h"
#include "json/format_error.h"
#include "level/clipboard.h"
#include "support/paint/look.h"
#include "window/dialogs/import_dialog.h"
#include "window/testers/results.h"

namespace sw {

EditMenu::EditMenu(QWidget& window, PackContext& pack, Workspaces& workspaces,
                   const QList<QAbstractItemView*>& lists, PackCommands& levels, LevelCommands& pieces)
    : QMenu(tr("&Edit"), &window), pack_(pack), pieces_(pieces), guide_(pack, workspaces) {
    undo_ = addAction(look::icon("undo"), tr("&Undo"), QKeySequence::Undo, this, [this] {
        guide_.go(UndoGuide::Way::Back);
        follow();
    });
    redo_ = addAction(look::icon("redo"), tr("&Redo"), this, [this] {
        guide_.go(UndoGuide::Way::Forth);
        follow();
    });
    redo_->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    addSeparator();

    // An open menu has the focus, but the window remembers who had it before.
    const auto listInUse = [lists]() -> QAbstractItemView* {
        for (QAbstractItemView* list : lists) {
            if (list->window()->isActiveWindow() && list->window()->focusWidget() == list) return list;
        }
        return nullptr;
    };
    const auto copy = [=, &levels, &pieces] { return listInUse() ? levels.copy() : pieces.copy(); };
    const auto remove = [=, &levels, &pieces] {
        listInUse() ? levels.removeSelection() : pieces.removeSelection();
    };
    const QList<QAction*> common{
        addAction(tr("Cu&t"), QKeySequence("Ctrl+X"), this,
                  [=] {
                      if (copy()) remove();
                  }),
        addAction(tr("&Copy"), QKeySequence("Ctrl+C"), this, copy),
        addAction(tr("&Paste"), QKeySequence("Ctrl+V"), this, &EditMenu::paste),
        addAction(tr("Dup&licate"), QKeySequence("Ctrl+D"), this,
                  [=, &levels, &pieces] { listInUse() ? levels.duplicate() : pieces.duplicate(); }),
        addAction(tr("&Delete"), Qt::Key_Delete, this, remove),
        addAction(tr("Select &All"), QKeySequence("Ctrl+A"), this,
                  [=, &pieces] { listInUse() ? listInUse()->selectAll() : pieces.selectAll(); })};
    levels.setCommonActions(common);
    pieces.setCommonActions(common);
}

void EditMenu::follow() {
    const UndoStep* back = guide_.next(UndoGuide::Way::Back);
    const UndoStep* forth = guide_.next(UndoGuide::Way::Forth);
    undo_->setEnabled(back);
    redo_->setEnabled(forth);
    undo_->setText(tr("&Undo %1").arg(back ? back->text().replace("&", "&&") : ""));
    redo_->setText(tr("&Redo %1").arg(forth ? forth->text().replace("&", "&&") : ""));
    for (QAction* action : {undo_, redo_}) action->setToolTip(look::plainTip(action->iconText()));
}

void EditMenu::paste() {
    if (addResultsIn(*parentWidget(), pack_, QGuiApplication::clipboard()->text())) return;
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    try {
        ClipboardData clipboard = readClipboard(text);
        clipboard.levels.empty() ? pieces_.paste(clipboard)
                                 : pack_.add(tr("Paste"), std::move(clipboard.levels));
    } catch (const FormatError& error) {
        ImportSources typed{{ImportSource::of(tr("Pasted level"), tr("Pasted level"), text)}};
        const Import tried = importLevels(typed, {});
        if (!tried.levels.empty()) return askToImport(*parentWidget(), pack_, std::move(typed));
        emit pack_.noted(tr("The clipboard holds no level or part of one: ") +
                         (typed.files.front().game || tried.errorsByPath.empty()
                              ? error.what()
                              : tried.errorsByPath.front().second.section(": ", 1)));
    }
}

}  // namespace sw
