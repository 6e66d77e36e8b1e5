#pragma once

#include "color/theme.h"
#include "widgets/drawn_widget.h"

namespace sw {

/// The colors that can be put on the board: the theme's, then those that only the level has.
class PaletteStrip {
public:
    /// Takes the left of the area, and returns the rest.
    QRectF arrange(const QRectF& area, const std::vector<Pigment>& ofLevel);
    void draw(Frame& frame, const std::optional<Pigment>& brush) const;
    std::optional<Pigment> pigmentAt(QPointF point) const;

private:
    QRectF boxOf(int swatch) const;

    std::vector<Pigment> pigments_;
    QRectF area_;
    int columns_ = 2;
};

}  // namespace sw
