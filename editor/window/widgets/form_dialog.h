#pragma once

#include <QDialog>
#include <QFormLayout>

#include "theme/theme.h"

namespace sw {

/// A dialog of labelled controls over Cancel and one button that says what it does.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget& parent, const QString& title, const QString& verb);

    template <class Control>
    Control* addRow(const QString& label, Control* control) {
        addLabelled(*form_, label, control);
        return control;
    }
    /// Whether the button can be pressed.
    void setReady(bool isReady);
    void addPart(QWidget* part);
    /// For a part of a fixed size, which may be too high for the screen.
    void addScrollingPart(QWidget* part);
    void addNote(const QString& text);

    /// Adds a row to any form, in the same look.
    static void addLabelled(QFormLayout& form, const QString& label, QWidget* control);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QFormLayout* form_;
};

QIcon swatchOf(const ThemeColor& color);

}  // namespace sw
