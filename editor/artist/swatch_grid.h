#pragma once

#include "artist/theme_bench.h"
#include "widgets/drawn_widget.h"

namespace sw {

/// Every color of the theme; a click takes one in hand.
class SwatchGrid : public DrawnWidget {
    Q_OBJECT

public:
    explicit SwatchGrid(ThemeBench& bench);

protected:
    void draw(Frame& frame) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int pigmentRows() const;
    void drawChip(Frame& frame, int place, const QString& label, const ThemeBench::Choice& choice);
    void addPigment();

    ThemeBench& bench_;
};

}  // namespace sw
