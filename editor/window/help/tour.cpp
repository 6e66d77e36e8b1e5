#include "window/help/tour.h"

#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

#include "support/paint/look.h"
#include "window/widgets/controls.h"

namespace sw {

Tour::Tour(QWidget& window, std::vector<Stop> stops)
    : QFrame(&window),
      stops_(std::move(stops)),
      spotlight_(new QFrame(&window)),
      title_(plainLabel({}, look::kAccent)),
      text_(plainLabel()),
      count_(plainLabel({}, look::kMuted)),
      next_(new QPushButton) {
    setObjectName("tour");
    setAccessibleName(tr("Tour"));
    spotlight_->setObjectName("spotlight");
    spotlight_->setAttribute(Qt::WA_TransparentForMouseEvents);
    title_->setFont(look::font(15, QFont::DemiBold));
    auto* end = new QPushButton(tr("End the tour"));
    // So that Enter presses them.
    for (QPushButton* button : {end, next_}) button->setAutoDefault(true);
    auto* foot = new QHBoxLayout;
    foot->addWidget(count_, 1);
    foot->addWidget(end);
    foot->addWidget(next_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    column->addWidget(title_);
    column->addWidget(text_);
    column->addLayout(foot);

    connect(end, &QPushButton::clicked, this, &QObject::deleteLater);
    connect(next_, &QPushButton::clicked, this,
            [this] { stop_ + 1 == std::ssize(stops_) ? deleteLater() : goTo(stop_ + 1); });
    connect(this, &QObject::destroyed, spotlight_, &QObject::deleteLater);
    // The part moves with the window, its docks and its workspace.
    auto* follower = new QTimer(this);
    connect(follower, &QTimer::timeout, this, &Tour::place);
    follower->start(100);
    goTo(0);
}

void Tour::goTo(int stop) {
    stop_ = stop;
    part_ = stops_[stop].show();
    title_->setText(stops_[stop].title);
    text_->setText(stops_[stop].text);
    count_->setText(tr("%1 of %2").arg(stop + 1).arg(stops_.size()));
    next_->setText(stop + 1 == std::ssize(stops_) ? tr("Done") : tr("Next"));
    place();
    show();
    next_->setFocus();
}

void Tour::place() {
    constexpr int kWidth = 320;
    constexpr int kGap = 12;
    const QRect room = parentWidget()->rect().marginsRemoved({kGap, kGap, kGap, 3 * kGap});
    const bool isInView = part_ && part_->isVisible() && part_->window() == window();
    spotlight_->setVisible(isInView);
    QRect card({}, QSize(kWidth, heightForWidth(kWidth)));
    card.moveBottomRight(room.bottomRight());
    if (isInView) {
        const QRect part(part_->mapTo(window(), QPoint()), part_->size());
        spotlight_->setGeometry(part);
        card.moveTop(std::min(part.top(), card.top()));
        if (part.right() + kGap < card.left()) {
            card.moveLeft(part.right() + kGap);
        } else {
            card.moveLeft(std::max(room.left(), part.left() - kGap - kWidth));
        }
    }
    setGeometry(card);
    spotlight_->raise();
    raise();
}

}  // namespace sw
