#pragma once

#include <functional>
#include <vector>

#include <QFrame>
#include <QPointer>

class QLabel;
class QPushButton;

namespace sw {

/// A card that walks through the live window, beside one part of it at a time. It deletes itself at the end.
class Tour : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(sw::Tour)

public:
    struct Stop {
        QString title;
        QString text;
        /// Brings the part into view, and returns it.
        std::function<QWidget*()> show;
    };

    Tour(QWidget& window, std::vector<Stop> stops);

private:
    void goTo(int stop);
    void place();

    std::vector<Stop> stops_;
    int stop_ = 0;
    QPointer<QWidget> part_;
    QFrame* spotlight_;
    QLabel* title_;
    QLabel* text_;
    QLabel* count_;
    QPushButton* next_;
};

}  // namespace sw
