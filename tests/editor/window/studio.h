#pragma once

#include <QWidget>

#include "../scratch.h"
#include "parts.h"
#include "window/app/main_window.h"
#include "window/design/canvas/canvas.h"

namespace sw::test {

/// The real window with a level or a pack open, worked by mouse and key events. Any warning fails the test.
class Studio {
public:
    explicit Studio(const Level& level);
    explicit Studio(const std::vector<Level>& pack);
    Studio(std::initializer_list<Level> pack) : Studio(std::vector(pack)) {}

    template <class Widget>
    Widget& part(const QString& name) {
        return partOf<Widget>(window, name);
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
    void drag(const QWidget& widget, QPointF from, QPointF to);
    void enter(const QString& field, const QString& text) const { enterIn(window, field, text); }
    void choose(const QString& box, const QString& choice) const { chooseIn(window, box, choice); }
    /// Triggers a menu's entry.
    void command(const QString& text) const;
    void press(const QKeySequence& keys);
    void settle();

    Scratch scratch;
    MainWindow window;

private:
    void open(const QString& path);
    void activate();
    QPoint inWindow(const QWidget& widget, QPointF at) const { return widget.mapTo(&window, at.toPoint()); }
};

}  // namespace sw::test
