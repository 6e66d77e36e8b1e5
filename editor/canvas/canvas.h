#pragma once

#include "canvas/hex_surface.h"
#include "canvas/palette_strip.h"
#include "canvas/sort_surface.h"

namespace sw {

/// The board with its palette. It tells clicks from drags, and leaves their meaning to a surface.
class Canvas : public DrawnWidget {
    Q_OBJECT

public:
    explicit Canvas(Workbench& bench);

    QPointF centerOf(sort::Spot spot);
    std::optional<QPointF> centerOf(hex::Site site);

signals:
    void refused(const QString& reason);

protected:
    void arrange() override;
    void draw(Frame& frame) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Null while there is no level.
    Surface* surface();
    void startDrag(QPointF from, Qt::KeyboardModifiers modifiers);
    void takeColor(const Pigment& pigment, QPointF point);
    void click(QPointF point);
    void endGesture();

    Workbench& bench_;
    PaletteStrip strip_;
    SortSurface sort_;
    HexSurface hex_;
    std::optional<Pigment> brush_;
    /// Until the press turns out to be a click or a drag.
    std::optional<QPointF> pressedAt_;
    bool isDragging_ = false;
    int wheelAngle_ = 0;
};

}  // namespace sw
