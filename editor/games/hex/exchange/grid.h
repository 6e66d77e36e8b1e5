#pragma once

#include "exchange/mapping/profile.h"

namespace sw::hex {

/// A cell's place as its game counts.
struct GridPlace {
    int row = 0;
    int column = 0;
    friend auto operator<=>(GridPlace, GridPlace) = default;
};

/// Turns a game's rows and columns into our coordinates and back.
struct Grid {
    Offset offset = Offset::OddRows;
    /// Without it, pushed columns are read as pushed rows.
    bool flatTop = false;
    bool rowsRunUp = false;

    bool pushesColumns() const { return offset == Offset::OddColumns || offset == Offset::EvenColumns; }
    /// Whether the board is to be shown with flat tops.
    bool isFlat() const { return flatTop && offset != Offset::OddRows && offset != Offset::EvenRows; }
    Coord coordOf(GridPlace place) const;
    GridPlace placeOf(Coord cell) const;
};

struct GridFit {
    std::vector<Coord> cells;
    bool flatTop = false;
};

/// The cells at those points, which may be stretched, with y growing downward. Nothing if they are no grid of
/// hexagons.
std::optional<GridFit> fitGrid(const std::vector<Point>& points);
/// How many of the twelve turns and mirrorings leave the shape as it is.
int symmetriesOf(std::vector<Coord> shape);

}  // namespace sw::hex
