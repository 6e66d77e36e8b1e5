#include "window/widgets/command_palette.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "support/paint/look.h"

namespace sw {

CommandPalette::CommandPalette(QMenuBar& menus)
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

void CommandPalette::gather(const QList<QAction*>& actions, const QString& menu) {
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

void CommandPalette::addSettings(const QString& place, const std::vector<PropertyList::Row>& rows,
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

void CommandPalette::search(const QString& text) {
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
        list_->insertTopLevelItem(
            name.startsWith(text, Qt::CaseInsensitive) ? leaders++ : list_->topLevelItemCount(), item);
    }
    words_ = text.trimmed();
    if (!words.empty())
        list_->addTopLevelItem(
            new QTreeWidgetItem({tr("Search the manual for “%1”").arg(words_), tr("Help")}, -1));
    list_->setCurrentItem(list_->topLevelItem(0));
}

std::function<void()> CommandPalette::chosen() const {
    const int index = list_->currentItem() ? list_->currentItem()->type() : -1;
    return index < 0 ? nullptr : commands_[index].run;
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key())) {
        // Straight to the list: through the application, a key that it passes over would come back here.
        static_cast<QObject*>(list_)->event(event);
    } else {
        QDialog::keyPressEvent(event);
    }
}

}  // namespace sw
