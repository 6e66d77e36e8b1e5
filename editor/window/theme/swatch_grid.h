#pragma once

#include "window/theme/theme_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// Every color of the theme; a click takes one in hand.
class SwatchGrid : public DrawnWidget {
    Q_OBJECT

public:
    explicit SwatchGrid(ThemeContext& context);

protected:
    void draw(Frame& frame) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int swatchRows() const;
    void drawChip(Frame& frame, int place, const QString& label, const ThemeContext::Choice& choice);
    void addThemeColor();

    ThemeContext& context_;
};

}  // namespace sw
