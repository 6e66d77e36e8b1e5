#pragma once

#include <functional>
#include <stdexcept>

#include <QWidget>

namespace sw::test {

/// By accessible name, object name or caption; one that is in view comes first.
template <class Widget>
Widget& partOf(const QWidget& window, const QString& name) {
    Widget* found = nullptr;
    const auto rank = [&](const Widget* widget) {
        return 2 * widget->isVisible() + (widget->property("accessibleName") == name);
    };
    for (Widget* widget : window.findChildren<Widget*>()) {
        const bool matches = widget->property("accessibleName") == name || widget->objectName() == name ||
                             widget->property("text") == name;
        if (matches && (!found || rank(widget) > rank(found))) found = widget;
    }
    if (!found) throw std::runtime_error("the window has no " + name.toStdString());
    return *found;
}

/// Types over what a field holds, and leaves it.
void enterIn(const QWidget& window, const QString& field, const QString& text);
void chooseIn(const QWidget& window, const QString& box, const QString& choice);

/// Calls `answer` with the next modal dialog, once that is up.
void onNextDialog(const std::function<void(QWidget&)>& answer);
/// Clicks that button of the next message box, and hands out its text.
void answerNextDialog(const QString& button, QString* text = nullptr);

}  // namespace sw::test
