#pragma once

#include <QCoreApplication>

#include "games/sort/search/counts.h"
#include "window/context/level_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// Under a sort board: each color's items against the number that it needs.
class ColorTally {
    Q_DECLARE_TR_FUNCTIONS(sw::ColorTally)

public:
    explicit ColorTally(LevelContext& context) : context_(context) {}

    /// Takes the bottom of the area, and returns the rest.
    QRectF arrange(const QRectF& area);
    void draw(Frame& frame) const;

private:
    LevelContext& context_;
    std::vector<sort::ColorCount> counts_;
    QRectF area_;
    int columns_ = 1;
};

}  // namespace sw
