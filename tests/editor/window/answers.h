#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QTest>
#include <QTimer>

namespace sw::test {

/// While it lives, clicks these buttons in turn, each once a modal dialog has it. A message box that lacks
/// the next one is dismissed, so that a test fails and does not hang.
class Answers {
public:
    explicit Answers(QStringList buttons) : buttons_(std::move(buttons)) {
        QObject::connect(&poll_, &QTimer::timeout, &poll_, [this] { answer(); });
        poll_.start(20);
    }

    /// Of each message box so far.
    const QStringList& texts() const { return texts_; }

private:
    void answer() {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog) return;
        auto* box = qobject_cast<QMessageBox*>(dialog);
        if (box) texts_ << box->text();
        for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>()) {
            if (buttons_.empty() || button->text().remove('&') != buttons_.front()) continue;
            buttons_.pop_front();
            return QTest::mouseClick(button, Qt::LeftButton);
        }
        if (box) box->close();
    }

    QStringList buttons_;
    QStringList texts_;
    QTimer poll_;
};

}  // namespace sw::test
