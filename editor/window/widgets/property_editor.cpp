#include "window/widgets/property_editor.h"

#include <cmath>

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTextDocument>
#include <QTimer>
#include <QVBoxLayout>

#include "base/limits.h"
#include "window/widgets/controls.h"
#include "window/widgets/example_view.h"
#include "window/widgets/form_dialog.h"

namespace sw {

namespace {

using Kind = PropertyList::Kind;

/// A number keeps its control when its bounds change, or what is being typed into it would be lost.
bool needSameControl(const PropertyList::Row& first, const PropertyList::Row& second) {
    return first.kind == second.kind && first.caption.label == second.caption.label &&
           first.choices == second.choices;
}

/// In a scroll area, a layout gives wrapped text only the height that it would need at its widest.
void fitHeight(QLabel& note) {
    note.setMinimumHeight(0);
    note.setMinimumHeight(std::max(0, note.heightForWidth(note.width())));
}

/// Setting even the same ones would drop the selection.
void showBounds(QDoubleSpinBox& spin, const PropertyList::Bounds& bounds) {
    if (spin.decimals() != bounds.decimals) spin.setDecimals(bounds.decimals);
    if (spin.minimum() != bounds.least || spin.maximum() != bounds.most)
        spin.setRange(bounds.least, bounds.most);
    if (spin.suffix() != bounds.suffix) spin.setSuffix(bounds.suffix);
    if (spin.specialValueText() != bounds.none) spin.setSpecialValueText(bounds.none);
    spin.setSingleStep(bounds.decimals > 1 ? 0.05 : 1);
}

void showValue(QWidget& control, const PropertyList::Row& row) {
    const QSignalBlocker quiet(control);
    const QString& words = row.caption.tip;
    control.setToolTip(words.isEmpty() ? words : Qt::convertFromPlainText(words, Qt::WhiteSpaceNormal));
    // Whoever does not know a word points at the word.
    if (QWidget* label = static_cast<QFormLayout*>(control.parentWidget()->layout())->labelForField(&control))
        label->setToolTip(control.toolTip());
    if (auto* line = qobject_cast<QLineEdit*>(&control)) {
        // Setting even the same text would drop the selection.
        if (line->hasFocus() && (line->isModified() || line->text() == row.value.toString())) return;
        line->setText(row.value.toString());
        line->setCursorPosition(0);
    } else if (auto* spin = qobject_cast<QDoubleSpinBox*>(&control)) {
        showBounds(*spin, row.bounds);
        if (spin->value() != row.value.toDouble()) spin->setValue(row.value.toDouble());
    } else if (auto* box = qobject_cast<QComboBox*>(&control)) {
        for (int choice = 0; choice < row.icons.size(); ++choice) box->setItemIcon(choice, row.icons[choice]);
        box->setCurrentIndex(row.value.toInt());
    } else if (row.kind == Kind::Example) {
        static_cast<ExampleView&>(control).setExample(row.example);
    } else if (row.kind != Kind::Heading && row.kind != Kind::Fold) {
        control.setProperty(row.kind == Kind::Flag ? "checked" : "text", row.value);
        if (row.kind == Kind::Note && control.isVisible()) fitHeight(static_cast<QLabel&>(control));
    }
}

}  // namespace

PropertyEditor::PropertyEditor(Describe describe, Answer answer)
    : describe_(std::move(describe)), answer_(std::move(answer)) {
    (new QVBoxLayout(this))->setContentsMargins({});
    refresh();
}

void PropertyEditor::refresh() {
    PropertyList properties;
    describe_(properties);
    const bool fits = std::ranges::equal(rows_, properties.rows(), needSameControl);
    rows_ = properties.rows();
    if (!fits) return rebuild();
    for (std::size_t row = 0; row < rows_.size(); ++row) showValue(*controls_[row], rows_[row]);
}

void PropertyEditor::showRow(const QString& key, bool takesFocus) {
    const auto row = std::ranges::find_if(rows_, [&](const PropertyList::Row& each) {
        return each.kind != Kind::Heading && (each.caption.key == key || each.caption.label == key);
    });
    if (row == rows_.end()) return;
    if (row > std::ranges::find(rows_, Kind::Fold, &PropertyList::Row::kind)) setUnfolded(true);
    QWidget* control = controls_[row - rows_.begin()];
    // Rows that are new have no place until the layout has run.
    QTimer::singleShot(0, control, [control, takesFocus] {
        for (QWidget* around = control; around; around = around->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(around))
                area->ensureWidgetVisible(control, 0, area->height() / 2);
        }
        if (takesFocus) control->setFocus(Qt::TabFocusReason);
    });
}

void PropertyEditor::setUnfolded(bool isUnfolded) {
    isUnfolded_ = isUnfolded;
    auto row = std::ranges::find(rows_, Kind::Fold, &PropertyList::Row::kind) - rows_.begin();
    if (row == std::ssize(rows_)) return;
    static_cast<QToolButton*>(controls_[row])->setText((isUnfolded ? "▾ " : "▸ ") + rows_[row].caption.label);
    while (++row < std::ssize(rows_))
        static_cast<QFormLayout*>(body_->layout())->setRowVisible(controls_[row], isUnfolded);
}

void PropertyEditor::rebuild() {
    QString focused;
    for (QWidget* control : std::exchange(controls_, {})) {
        if (control->hasFocus()) focused = control->accessibleName();
        control->blockSignals(true);
    }
    // One of its controls may be what called.
    if (body_) {
        body_->setParent(nullptr);
        body_->deleteLater();
    }
    body_ = new QWidget;
    auto* form = new QFormLayout(body_);
    form->setContentsMargins({});
    form->setVerticalSpacing(2);
    for (int row = 0; row < std::ssize(rows_); ++row) {
        QWidget* control = controls_.emplace_back(newControl(row));
        if (QList{Kind::Heading, Kind::Fold, Kind::Note, Kind::Example}.contains(rows_[row].kind)) {
            form->addRow(control);
            continue;
        }
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        control->setMinimumWidth(80);
        control->setFocusPolicy(Qt::StrongFocus);
        control->installEventFilter(this);
        FormDialog::addLabelled(*form, rows_[row].caption.label, control);
    }
    layout()->addWidget(body_);
    body_->show();
    setUnfolded(isUnfolded_);
    for (std::size_t row = 0; row < rows_.size(); ++row) showValue(*controls_[row], rows_[row]);
    // As after Tab, with its value selected, so that typing replaces that.
    const auto heir = std::ranges::find(controls_, focused, &QWidget::accessibleName);
    if (!focused.isEmpty() && heir != controls_.end()) (*heir)->setFocus(Qt::TabFocusReason);
}

QWidget* PropertyEditor::newControl(int row) {
    const PropertyList::Row& entry = rows_[row];
    const auto handIn = [this, row](const QVariant& value) { hand(row, value); };
    switch (entry.kind) {
        case Kind::Heading: {
            QLabel* label = plainLabel(entry.caption.label);
            label->setFont(look::font(12, QFont::DemiBold));
            label->setContentsMargins(0, row > 0 ? 6 : 0, 0, 0);
            return label;
        }
        case Kind::Fold: {
            auto* button = new QToolButton;
            button->setAccessibleName(entry.caption.label);
            connect(button, &QToolButton::clicked, this, [this] { setUnfolded(!isUnfolded_); });
            return button;
        }
        case Kind::Note: {
            QLabel* label = plainLabel({}, look::kMuted);
            label->setFont(look::font(12));
            label->installEventFilter(this);
            return label;
        }
        case Kind::Example: return new ExampleView;
        case Kind::Text: {
            auto* line = new QLineEdit;
            line->setMaxLength(static_cast<int>(kMaxFileBytes));
            connect(line, &QLineEdit::editingFinished, this, [line, handIn] {
                if (!line->isModified()) return;
                line->setModified(false);
                handIn(line->text());
            });
            return line;
        }
        case Kind::Number: {
            auto* spin = new QDoubleSpinBox;
            spin->setKeyboardTracking(false);
            connect(spin, &QDoubleSpinBox::valueChanged, this, handIn);
            return spin;
        }
        case Kind::Choice: {
            auto* box = new QComboBox;
            box->addItems(entry.choices);
            connect(box, &QComboBox::activated, this, handIn);
            return box;
        }
        case Kind::Flag:
        case Kind::Button: break;
    }
    QAbstractButton* button =
        entry.kind == Kind::Flag ? static_cast<QAbstractButton*>(new QCheckBox) : new QPushButton;
    connect(button, &QAbstractButton::clicked, this, handIn);
    return button;
}

void PropertyEditor::hand(int row, const QVariant& value) {
    PropertyList properties(row, value);
    const Caption caption = rows_[row].caption;
    answer_ ? answer_(caption, properties) : describe_(properties);
    // Also puts back a value that was refused.
    refresh();
    emit answered();
}

bool PropertyEditor::eventFilter(QObject* control, QEvent* event) {
    if (auto* note = qobject_cast<QLabel*>(control); note && event->type() == QEvent::Resize)
        fitHeight(*note);
    // Scrolling through the form must not change what passes under the pointer.
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(control)->hasFocus()) return false;
    event->ignore();
    return true;
}

}  // namespace sw
