#include "window/app/start_page.h"

#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "support/paint/look.h"
#include "window/app/preferences.h"
#include "window/widgets/controls.h"

namespace sw {
namespace {

QLabel* startLabel(const QString& text, const QColor& color, const QFont& font) {
    QLabel* label = plainLabel(text, color);
    label->setForegroundRole(QPalette::WindowText);
    label->setFont(font);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    return label;
}

QLabel* pictureOfIcon(const QString& icon, int side) {
    auto* picture = new QLabel;
    picture->setPixmap(look::icon(icon).pixmap(side));
    picture->setAttribute(Qt::WA_TransparentForMouseEvents);
    return picture;
}

}  // namespace

StartPage::StartPage() : ways_(new QGridLayout), recent_(new QListWidget) {
    setAccessibleName(tr("Start page"));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    recent_->setAccessibleName(tr("Recent"));
    recent_->setFrameShape(QFrame::NoFrame);
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setSelectionMode(QListView::NoSelection);
    recent_->setMaximumHeight(170);
    ways_->setSpacing(12);

    auto* title = new QHBoxLayout;
    title->setSpacing(14);
    title->addWidget(pictureOfIcon("stackwright", 48));
    title->addWidget(startLabel("Stackwright", look::kText, look::font(34, QFont::DemiBold)), 1);
    auto* card = new QWidget;
    card->setFixedWidth(720);
    auto* column = new QVBoxLayout(card);
    column->setSpacing(8);
    column->addLayout(title);
    column->addWidget(startLabel(
        tr("Know whether a level can be won, in how few moves, and how often, while you build it."),
        look::kMuted, look::font(15)));
    column->addSpacing(14);
    column->addLayout(ways_);
    column->addSpacing(14);
    column->addWidget(startLabel(tr("Recent packs"), look::kText, look::font(13, QFont::DemiBold)));
    column->addWidget(recent_);
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);

    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(recent_, signal, this,
                [this](const QListWidgetItem* item) { emit chosen(item->data(Qt::UserRole).toString()); });
}

void StartPage::addWay(const QString& icon, const QString& title, const QString& text,
                       const std::function<void()>& go) {
    auto* button = new QPushButton;
    button->setObjectName("way");
    button->setAccessibleName(title);
    button->setAccessibleDescription(text);
    button->setFixedHeight(92);
    auto* grid = new QGridLayout(button);
    grid->setContentsMargins(16, 14, 14, 12);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(pictureOfIcon(icon, 30), 0, 0, 2, 1);
    grid->addWidget(startLabel(title, look::kAccent, look::font(16, QFont::DemiBold)), 0, 1);
    grid->addWidget(startLabel(text, look::kMuted, look::font(12)), 1, 1);
    connect(button, &QPushButton::clicked, this, go);
    ways_->addWidget(button, ways_->count() / 2, ways_->count() % 2);
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    recent_->clear();
    for (const QString& path : recentFiles()) {
        const QFileInfo file(path);
        auto* item =
            new QListWidgetItem(file.fileName() + "  —  " + QDir::toNativeSeparators(file.path()), recent_);
        item->setData(Qt::UserRole, path);
        item->setToolTip(look::plainTip(QDir::toNativeSeparators(path)));
    }
    if (recent_->count() == 0) (new QListWidgetItem(tr("Nothing yet"), recent_))->setFlags({});
}

}  // namespace sw
