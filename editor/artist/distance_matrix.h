#pragma once

#include "artist/theme_bench.h"
#include "widgets/drawn_widget.h"

namespace sw {

/// The Oklab distance of each pair of pigments, and of each to the board, under the vision in use.
class DistanceMatrix : public DrawnWidget {
    Q_OBJECT

public:
    explicit DistanceMatrix(ThemeBench& bench);

protected:
    void draw(Frame& frame) override;

private:
    ThemeBench& bench_;
};

}  // namespace sw
