#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace sw {

class PictureCard;

/// One question: its words, its cards or form, and a row of buttons.
class QuestionPage : public QWidget {
public:
    /// `lead` stands above, in small letters.
    QuestionPage(const QString& lead, const QString& title, const QString& detail = {});

    /// Without `choose`, it is only there to be looked at.
    void addCard(PictureCard* card, std::function<void()> choose = {});
    void addPart(QWidget* part);
    /// The main one stands at the right.
    void addButton(const QString& text, std::function<void()> press, bool isMain = false);

private:
    QHBoxLayout* cards_ = new QHBoxLayout;
    QHBoxLayout* buttons_ = new QHBoxLayout;
};

/// Shows one page at a time. A page may be replaced from within its own click.
class PageHolder : public QWidget {
public:
    PageHolder();
    void showPage(QWidget* page);

private:
    QWidget* page_ = nullptr;
};

}  // namespace sw
