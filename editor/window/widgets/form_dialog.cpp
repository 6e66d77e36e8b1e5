#include "window/widgets/form_dialog.h"

#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

#include "support/paint/pieces.h"
#include "window/widgets/controls.h"

namespace sw {

FormDialog::FormDialog(QWidget& parent, const QString& title, const QString& verb)
    : QDialog(&parent), form_(new QFormLayout) {
    setWindowTitle(title);
    setMinimumWidth(340);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(verb);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addLayout(form_);
    column->addWidget(buttons);
}

void FormDialog::setReady(bool isReady) {
    findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->setEnabled(isReady);
}

void FormDialog::showEvent(QShowEvent* event) {
    // The buttons were made first, and would otherwise have the keyboard.
    auto* buttons = findChild<QDialogButtonBox*>();
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    for (QWidget* control : findChildren<QWidget*>()) {
        if (!(control->focusPolicy() & Qt::TabFocus) || buttons->isAncestorOf(control)) continue;
        control->setFocus();
        break;
    }
    QDialog::showEvent(event);
}

void FormDialog::addPart(QWidget* part) {
    form_->addRow(part);
}

void FormDialog::addScrollingPart(QWidget* part) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidget(part);
    area->setMinimumSize(part->width() + 12, std::min(part->height(), 480));
    addPart(area);
}

void FormDialog::addNote(const QString& text) {
    form_->addRow(plainLabel(text, look::kMuted));
}

void FormDialog::addLabelled(QFormLayout& form, const QString& label, QWidget* control) {
    control->setAccessibleName(label);
    QLabel* caption = plainLabel(label, look::kMuted);
    caption->setWordWrap(false);
    form.addRow(caption, control);
}

QIcon swatchOf(const ThemeColor& color) {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBall(painter, {32, 32}, 30, &color);
    painter.end();
    return picture;
}

}  // namespace sw
