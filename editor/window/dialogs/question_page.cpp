#include "window/dialogs/question_page.h"

#include "window/dialogs/picture_card.h"
#include "window/widgets/controls.h"

namespace sw {

QuestionPage::QuestionPage(const QString& lead, const QString& title, const QString& detail) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    QLabel* headline = plainLabel(title);
    headline->setObjectName("question");
    headline->setFont(look::font(17, QFont::DemiBold));
    QLabel* more = plainLabel(detail, look::kMuted);
    more->setObjectName("explanation");
    for (QLabel* label : {plainLabel(lead, look::kAccent), headline, more}) {
        column->addWidget(label);
        if (label->text().isEmpty()) label->hide();
    }
    cards_->setSpacing(12);
    cards_->setContentsMargins(0, 4, 0, 4);
    cards_->addStretch();
    buttons_->addStretch();
    column->addLayout(cards_, 1);
    column->addStretch();
    column->addLayout(buttons_);
}

void QuestionPage::addCard(PictureCard* card, std::function<void()> choose) {
    card->setEnabled(choose != nullptr);
    if (choose) connect(card, &QAbstractButton::clicked, this, std::move(choose));
    cards_->insertWidget(cards_->count() - 1, card, 1);
}

void QuestionPage::addPart(QWidget* part) {
    cards_->insertWidget(cards_->count() - 1, part, 1);
}

void QuestionPage::addButton(const QString& text, std::function<void()> press, bool isMain) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, std::move(press));
    int place = 0;
    while (buttons_->itemAt(place)->widget()) ++place;
    buttons_->insertWidget(isMain ? -1 : place, button);
}

PageHolder::PageHolder() {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void PageHolder::showPage(QWidget* page) {
    if (page_) {
        page_->hide();
        page_->setParent(nullptr);
        page_->deleteLater();
    }
    layout()->addWidget(page_ = page);
}

}  // namespace sw
