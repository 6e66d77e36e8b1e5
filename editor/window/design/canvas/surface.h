#pragma once

#include <QObject>
#include <QPainterPath>

#include "author/part_edits.h"
#include "support/paint/pieces.h"
#include "window/context/level_context.h"
#include "window/design/canvas/drop_chips.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// A part that is in view, with its place.
struct PartBox {
    Part part;
    QRectF box;
};

/// How one kind of level looks on the canvas, and what a drag does to it. At the start of the line it
/// shows the level as authored, and drags edit it; further on, drags make moves.
class Surface : public QObject {
    Q_OBJECT

public:
    explicit Surface(LevelContext& context);

    /// With `holdsStill` the board keeps its place and size, as it must under a stroke.
    virtual void arrange(const QRectF& area, const Viewport& view, bool holdsStill) = 0;
    virtual void draw(Frame& frame) = 0;
    /// What zooms and pans.
    const QRectF& boardArea() const { return boardArea_; }
    /// False for a part that lies beside that area.
    virtual bool liesOnBoard(const Part& /*part*/) const { return true; }
    virtual double leastZoom() const { return 1; }

    /// It may be one that the level does not have yet.
    virtual std::optional<Part> partAt(QPointF point) const = 0;
    /// Where the keyboard can go.
    virtual std::vector<PartBox> stops() const = 0;
    /// The stop that an arrow key leads to.
    virtual std::optional<Part> partToward(const Part& from, Direction direction) const;
    /// What a rubber band selects.
    virtual Parts partsWithin(const QRectF& band) const;
    /// The container or cell with that number on the board; nothing if the board lacks it.
    virtual std::optional<Part> partOfPlace(int place) const = 0;
    /// Empty for a part that is out of view.
    virtual QPainterPath outlineOf(const Part& part) const = 0;
    /// Where the forecast for a drop on the part goes, clear of the pieces. Empty for one that is out of
    /// view.
    virtual QRectF chipBoxOf(const Part& part) const = 0;
    /// Whether that also gives the shortest win, which is too slow in some games.
    virtual bool solvesDrops() const { return false; }
    /// The parts for which a tool gets a forecast.
    virtual Parts targetsOf(Tool tool) const = 0;
    DropChips& chips() { return chips_; }
    /// What the testers did, if the heatmap shows that.
    void drawTesterHeat(Frame& frame) const;
    /// Marks where the aimed booster may be used.
    void drawTargets(QPainter& painter) const;
    /// Hands a click to that booster; false if none is aimed.
    bool aimAt(QPointF point) const;
    virtual void scrollTo(const Part& /*part*/) {}
    virtual void scroll(QPointF /*point*/, int /*rows*/) {}

    /// False if it counts as a plain press.
    virtual bool doubleClick(QPointF /*point*/) { return false; }
    /// Takes what is at that point into the hand; false if there is nothing.
    virtual bool pickUp(QPointF point, Qt::KeyboardModifiers modifiers) = 0;
    /// Takes a new piece into the hand.
    virtual void hold(const ThemeColor& color, QPointF point) = 0;
    virtual void carryTo(QPointF /*point*/) {}
    virtual void drop(QPointF point) = 0;
    /// Empties the hand and changes nothing.
    virtual void letGo() = 0;

signals:
    void changed();

protected:
    LevelContext& context() const { return context_; }
    Toolbox& toolbox() const { return context_.toolbox(); }
    bool isEditing() const { return context_.isEditing(); }
    Marks shownMarks() const {
        return isEditing() ? marksOf(*context_.level()) : context_.playhead().board()->marks();
    }
    /// Whether the small buttons on the board are shown.
    bool isSelecting() const { return isEditing() && toolbox().tool() == Tool::Select; }
    void setBoardArea(const QRectF& area) { boardArea_ = area; }
    /// Marks what is selected, pinned or pointed at, of the parts that lie on the board or of those beside
    /// it.
    void drawSelection(QPainter& painter, bool isOnBoard) const;

private:
    LevelContext& context_;
    QRectF boardArea_;
    DropChips chips_;
};

/// A small round button with a cross.
void offerRemoval(Frame& frame, QPointF center, const QString& tip, std::function<void()> remove);
/// A label that floats above the piece in the hand.
void drawHandLabel(QPainter& painter, QPointF above, const QString& text, const QColor& fill);

}  // namespace sw
