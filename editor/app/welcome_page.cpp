#include "app/welcome_page.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include "app/recent_files.h"
#include "widgets/controls.h"

namespace sw {

WelcomePage::WelcomePage() : ways_(new QVBoxLayout), recent_(new QListWidget) {
    setAccessibleName("Welcome");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    const auto label = [](const QString& text, const QColor& color, const QFont& font) {
        QLabel* made = plainLabel(text, color);
        made->setForegroundRole(QPalette::WindowText);
        made->setFont(font);
        return made;
    };
    recent_->setAccessibleName("Recent");
    recent_->setFrameShape(QFrame::NoFrame);
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setSelectionMode(QListView::NoSelection);
    recent_->setMaximumHeight(250);
    ways_->setAlignment(Qt::AlignTop);
    ways_->setSpacing(6);

    auto* card = new QWidget;
    card->setMaximumWidth(620);
    auto* grid = new QGridLayout(card);
    grid->setHorizontalSpacing(28);
    grid->addWidget(label("Stackwright", look::kAccent, look::font(30, QFont::DemiBold)), 0, 0, 1, 2);
    grid->addWidget(
        label("Build a level, and know at once whether it can be won.", look::kMuted, look::font(14)), 1, 0,
        1, 2);
    grid->setRowMinimumHeight(2, 12);
    grid->addWidget(label("Start", look::kText, look::font(13, QFont::DemiBold)), 3, 0);
    grid->addWidget(label("Recent", look::kText, look::font(13, QFont::DemiBold)), 3, 1);
    grid->addLayout(ways_, 4, 0);
    grid->addWidget(recent_, 4, 1);
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);

    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(recent_, signal, this,
                [this](const QListWidgetItem* item) { emit chosen(item->data(Qt::UserRole).toString()); });
}

void WelcomePage::addWay(QAction* action, const QString& text) {
    auto* button = new QPushButton(action->icon(), " " + text);
    button->setObjectName("way");
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    ways_->addWidget(button);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    recent_->clear();
    for (const QString& path : recentFiles()) {
        const QFileInfo file(path);
        auto* item =
            new QListWidgetItem(file.fileName() + "  —  " + QDir::toNativeSeparators(file.path()), recent_);
        item->setData(Qt::UserRole, path);
        item->setToolTip(look::plainTip(QDir::toNativeSeparators(path)));
    }
    if (recent_->count() == 0) (new QListWidgetItem("Nothing yet", recent_))->setFlags({});
}

}  // namespace sw
