#pragma once

#include "games/game_editor.h"
#include "window/design/canvas/palette_strip.h"
#include "window/design/canvas/surface.h"

namespace sw {

/// The board with its palette. It tells clicks, drags, strokes and rubber bands apart, and zooms and pans.
class Canvas : public DrawnWidget {
    Q_OBJECT

public:
    Canvas(LevelContext& context, GameEditors games);

    /// Nothing for a part that is scrolled out of view.
    std::optional<QPointF> centerOf(const Part& part);
    /// Of the forecast for a drop on it.
    QPointF chipCenterOf(const Part& part) { return surface()->chipBoxOf(part).center(); }

    const Viewport& viewport() const { return view_; }
    /// About the middle of the board.
    void zoomBy(double factor);
    void zoomToFit();
    void askForColor() const { strip_.askForColor(); }

signals:
    /// What it is about has been selected.
    void menuWanted(QPoint onScreen);

protected:
    void arrange() override;
    void draw(Frame& frame) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Gesture { None, Pressed, Carrying, Stroking, Banding, Panning };

    struct Stroking {
        Brush brush;
        Stroke step;
        Parts touched;
    };

    /// Null while there is no level.
    Surface* surface();
    Toolbox& toolbox() const { return context_.toolbox(); }
    void followLevel();
    void followSelection();
    void startDrag(Qt::KeyboardModifiers modifiers);
    void strokeTo(QPointF point);
    void click(QPointF point, Qt::KeyboardModifiers modifiers);
    void endGesture();
    void forecastTool(QPointF pointer);
    void zoomAbout(QPointF point, double factor);
    void moveCursor(Direction direction, bool extends);
    void useToolOnSelection();

    LevelContext& context_;
    PaletteStrip strip_;
    /// One for each game.
    std::vector<std::unique_ptr<Surface>> surfaces_;
    Viewport view_;
    const LevelDocument* shown_ = nullptr;
    Gesture gesture_ = Gesture::None;
    QPointF pressedAt_;
    QPointF lastAt_;
    std::optional<Stroking> stroke_;
    /// True while a stroke's own edit is under way, which must not end it.
    bool isStroking_ = false;
    Parts selectedBeforeBand_;
    int wheelAngle_ = 0;
};

}  // namespace sw
