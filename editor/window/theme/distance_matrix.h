#pragma once

#include "window/theme/theme_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// The Oklab distance of each pair of the theme's colors, and of each to the board, under the vision in use.
class DistanceMatrix : public DrawnWidget {
    Q_OBJECT

public:
    explicit DistanceMatrix(ThemeContext& context);

protected:
    void draw(Frame& frame) override;

private:
    ThemeContext& context_;
};

}  // namespace sw
