#include "widgets/controls.h"

#include <QPushButton>

namespace sw {

QLabel* plainLabel(const QString& text, const QColor& color) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    setInk(*label, color);
    return label;
}

QToolButton* raisedButton(QAction* action) {
    auto* button = new QToolButton;
    button->setObjectName("raised");
    button->setDefaultAction(action);
    return button;
}

void setInk(QWidget& widget, const QColor& color) {
    QPalette palette = widget.palette();
    palette.setColor(QPalette::WindowText, color);
    widget.setPalette(palette);
}

int askPlainly(QWidget& parent, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::NoIcon, "Stackwright", {}, buttons, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    return box.exec();
}

std::optional<int> askWhich(QWidget& parent, const QString& text, const QStringList& choices,
                            const QString& neither) {
    QMessageBox box(QMessageBox::NoIcon, "Stackwright", {}, QMessageBox::Cancel, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.button(QMessageBox::Cancel)->setText(neither);
    QList<QAbstractButton*> buttons;
    for (const QString& choice : choices) buttons << box.addButton(choice, QMessageBox::AcceptRole);
    // It may come up in the middle of typing, when a stray key must choose nothing.
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    const auto chosen = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

}  // namespace sw
