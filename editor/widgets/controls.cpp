#include "widgets/controls.h"

namespace sw {

QLabel* plainLabel(const QString& text, const QColor& color) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    setInk(*label, color);
    return label;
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

}  // namespace sw
