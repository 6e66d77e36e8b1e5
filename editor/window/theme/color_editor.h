#pragma once

#include <QWidget>

#include "pack/document/undo_step.h"
#include "theme/oklab.h"

class QLabel;
class QLineEdit;

namespace sw {

/// Lightness, chroma and hue as sliders that show where sRGB ends, and the hex value.
class ColorEditor : public QWidget {
    Q_OBJECT

public:
    ColorEditor();

    void setColor(Rgb color);

signals:
    void edited(sw::Rgb color, sw::Stroke stroke);

private:
    class Slider;

    void takeHex();
    void showWanted();

    /// It may lie outside the gamut, so that a slider can pass through there and lose nothing.
    Oklch wanted_;
    Rgb color_;
    Stroke stroke_ = Stroke::None;
    std::array<Slider*, 3> sliders_{};
    QLineEdit* hex_;
    QLabel* remark_;
};

}  // namespace sw
