#pragma once

#include <QWidget>

#include "../scratch.h"
#include "app/main_window.h"
#include "canvas/canvas.h"

namespace sw::test {

/// The real window with one level open, worked by mouse and key events. Any warning fails the test.
class Studio {
public:
    explicit Studio(const Level& level);

    /// By accessible name, object name or caption.
    template <class Widget>
    Widget& part(const QString& name) {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->property("accessibleName") == name || widget->objectName() == name ||
                widget->property("text") == name)
                return *widget;
        }
        throw std::runtime_error("the window has no " + name.toStdString());
    }

    Canvas& canvas() { return part<Canvas>("Canvas"); }
    QString headline();
    /// Empty if no hotspot's tip contains the words.
    QString tipWith(const QString& widget, const QString& words);
    QPointF spotWith(const QString& widget, const QString& words);
    QString tipAt(QPointF onCanvas);
    std::string sortLetters();

    void click(const QWidget& widget, QPointF at);
    void click(const QWidget& widget) { click(widget, widget.rect().center()); }
    void clickSpot(const QString& widget, const QString& words);
    void clickTab(const QString& title);
    void hover(QPointF onCanvas);
    /// Leaves the button down.
    void carry(QPointF from, QPointF to);
    void release(QPointF at);
    void drag(QPointF from, QPointF to);
    void press(const QKeySequence& keys);
    void settle();

    Scratch scratch;
    MainWindow window;

private:
    QPoint inWindow(const QWidget& widget, QPointF at) const { return widget.mapTo(&window, at.toPoint()); }
};

/// Calls `answer` with the next modal dialog, once that is up.
void onNextDialog(const std::function<void(QWidget&)>& answer);

}  // namespace sw::test
