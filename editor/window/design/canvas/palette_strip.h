#pragma once

#include <QCoreApplication>

#include "theme/theme.h"
#include "window/context/toolbox.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// The colors that can be put on the board, and a place to name another.
class PaletteStrip {
    Q_DECLARE_TR_FUNCTIONS(sw::PaletteStrip)

public:
    /// The colors that the number keys reach: 1 to 0, and the same with Alt.
    static constexpr int kNumbered = 20;
    static QKeySequence keyOf(int swatch);

    PaletteStrip(Toolbox& toolbox, QWidget& parent) : toolbox_(toolbox), parent_(parent) {}

    /// Takes the left of the area, and returns the rest.
    QRectF arrange(const QRectF& area);
    void draw(Frame& frame) const;
    std::optional<ThemeColor> colorAt(QPointF point) const;
    void askForColor() const;

private:
    QRectF boxOf(int swatch) const;

    Toolbox& toolbox_;
    QWidget& parent_;
    std::vector<ThemeColor> colors_;
    QRectF area_;
    int columns_ = 2;
};

}  // namespace sw
