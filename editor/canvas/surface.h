#pragma once

#include <QObject>

#include "playback/workbench.h"
#include "widgets/drawn_widget.h"

class QMenu;

namespace sw {

/// How one kind of level looks on the canvas, and what the pointer does to it. At the start of the
/// line it shows the level as authored, and drags edit it; further on, drags make moves.
class Surface : public QObject {
    Q_OBJECT

public:
    explicit Surface(Workbench& bench) : bench_(bench) {}

    virtual void arrange(const QRectF& area) = 0;
    virtual void draw(Frame& frame) = 0;

    /// Takes the piece at that point into the hand; false if there is none.
    virtual bool pickUp(QPointF point, Qt::KeyboardModifiers modifiers) = 0;
    /// Takes a new piece into the hand.
    virtual void hold(const Pigment& pigment, QPointF point) = 0;
    virtual void carryTo(QPointF /*point*/) {}
    /// Empties the hand. False if the piece was dropped off the board.
    virtual bool drop(QPointF point) = 0;
    /// Empties the hand and changes nothing.
    virtual void letGo() = 0;

    virtual void fillMenu(QMenu& menu, QPointF point) = 0;
    virtual void scroll(int /*rows*/) {}

signals:
    void changed();
    void refused(const QString& reason);

protected:
    Workbench& bench() const { return bench_; }
    bool isEditing() const { return bench_.isEditing(); }
    /// Says so, if the level has no room for another color.
    bool refusesColor(const std::string& name);

    template <class Kind>
    void edit(const QString& action, std::optional<Kind> level) {
        if (level) bench_.document()->editGameplay(action, std::move(*level));
    }

private:
    Workbench& bench_;
};

/// A small round button with a cross.
void offerRemoval(Frame& frame, QPointF center, const QString& tip, std::function<void()> remove);
/// A label that floats above the piece in the hand.
void drawHandLabel(QPainter& painter, QPointF above, const QString& text, const QColor& fill);

}  // namespace sw
