#include "parts.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QMessageBox>
#include <QTest>
#include <QTimer>

namespace sw::test {

void enterIn(const QWidget& window, const QString& field, const QString& text) {
    auto& widget = partOf<QWidget>(window, field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
    // In a dialog, Return would also press the default button.
    QTest::keyClick(&widget, window.isModal() ? Qt::Key_Tab : Qt::Key_Return);
    if (auto* spin = qobject_cast<QAbstractSpinBox*>(&widget); spin && window.isModal())
        spin->interpretText();
}

void chooseIn(const QWidget& window, const QString& box, const QString& choice) {
    auto& combo = partOf<QComboBox>(window, box);
    if (combo.findText(choice) < 0) throw std::runtime_error("there is no choice " + choice.toStdString());
    combo.setCurrentText(choice);
    emit combo.activated(combo.currentIndex());
}

void onNextDialog(const std::function<void(QWidget&)>& answer) {
    QTimer::singleShot(20, [answer] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            answer(*dialog);
        } else {
            onNextDialog(answer);
        }
    });
}

void answerNextDialog(const QString& button, QString* text) {
    onNextDialog([button, text](QWidget& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (text) *text = box.text();
        for (QAbstractButton* each : box.buttons()) {
            if (each->text().remove('&') == button) return QTest::mouseClick(each, Qt::LeftButton);
        }
        qFatal("the dialog has no button %s", qPrintable(button));
    });
}

}  // namespace sw::test
