#include "window/app/workspaces.h"

#include <QDockWidget>
#include <QStackedWidget>

namespace sw {

Workspaces::Workspaces(QMainWindow& window, QStackedWidget& pages)
    : QObject(&window), window_(window), pages_(pages) {
    add(tr("Design"), *pages.currentWidget());
    switches().front()->setChecked(true);
}

void Workspaces::add(const QString& name, QWidget& page) {
    addWithoutSwitch(page);
    QAction* action = switches_.addAction(name);
    action->setCheckable(true);
    action->setShortcut(QKeySequence(QString("Ctrl+%1").arg(pages_.count())));
    action->setToolTip(name + " (" + action->shortcut().toString(QKeySequence::NativeText) + ")");
    connect(action, &QAction::triggered, this, [this, &page] { showPage(page); });
}

void Workspaces::addWithoutSwitch(QWidget& page) {
    if (pages_.indexOf(&page) >= 0) return;
    page.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages_.addWidget(&page);
}

void Workspaces::showDesign() {
    showPage(*pages_.widget(0));
}

QWidget& Workspaces::page() const {
    return *pages_.currentWidget();
}

void Workspaces::showPage(QWidget& page) {
    if (pages_.currentWidget() == &page) return;
    if (isDesigning()) {
        emit aboutToLeaveDesign();
        designLayout_ = window_.saveState();
        for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) dock->hide();
    }
    // A stack is as large as its largest page, which would crowd the docks out.
    pages_.currentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page.setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    pages_.setCurrentWidget(&page);
    if (pages_.currentIndex() == 0) window_.restoreState(std::exchange(designLayout_, {}));
    for (int index = 0; QAction* action : switches()) action->setChecked(index++ == pages_.currentIndex());
    page.setFocus();
    emit switched();
}

}  // namespace sw
