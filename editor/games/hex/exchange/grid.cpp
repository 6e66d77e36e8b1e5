#include "games/hex/exchange/grid.h"

#include <cmath>

namespace sw::hex {

namespace {

/// How far a line of cells starts from the axis.
int shiftOf(Offset offset, int line) {
    return offset >= Offset::Axial
               ? 0
               : (line + (offset == Offset::EvenRows || offset == Offset::EvenColumns)) >> 1;
}

/// Top for bottom, as the board is shown.
Coord flipped(Coord cell, bool isFlat) {
    return isFlat ? Coord{cell.q, -cell.r - cell.q} : Coord{cell.q + cell.r, -cell.r};
}

struct Lines {
    std::vector<int> indices;
    double step = 0;
};

/// The values as whole steps from the least, if they are that within the tolerance.
std::optional<Lines> linesOf(const std::vector<double>& values, double tolerance) {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    const double extent = sorted.back() - sorted.front();
    Lines lines{{}, extent};
    for (std::size_t index = 1; index < sorted.size(); ++index) {
        if (const double gap = sorted[index] - sorted[index - 1]; gap > tolerance)
            lines.step = std::min(lines.step, gap);
    }
    if (extent <= tolerance || extent / lines.step > kMaxCoordinate / 2.0) return std::nullopt;
    lines.step = extent / std::round(extent / lines.step);
    for (const double value : values) {
        const double steps = (value - sorted.front()) / lines.step;
        if (std::abs(steps - std::round(steps)) * lines.step > tolerance) return std::nullopt;
        lines.indices.push_back(static_cast<int>(std::lround(steps)));
    }
    return lines;
}

std::vector<Coord> shiftedToStart(std::vector<Coord> shape) {
    std::ranges::sort(shape);
    const Coord first = shape.empty() ? Coord() : shape.front();
    for (Coord& cell : shape) cell = cell - first;
    return shape;
}

}  // namespace

Coord Grid::coordOf(GridPlace place) const {
    auto [row, column] = place;
    if (pushesColumns()) std::swap(row, column);
    Coord cell{column - shiftOf(offset, row), row};
    if (pushesColumns() && flatTop) std::swap(cell.q, cell.r);
    return rowsRunUp ? flipped(cell, isFlat()) : cell;
}

GridPlace Grid::placeOf(Coord cell) const {
    if (rowsRunUp) cell = flipped(cell, isFlat());
    if (pushesColumns() && flatTop) std::swap(cell.q, cell.r);
    const int along = cell.q + shiftOf(offset, cell.r);
    return pushesColumns() ? GridPlace{along, cell.r} : GridPlace{cell.r, along};
}

std::optional<GridFit> fitGrid(const std::vector<Point>& points) {
    if (points.size() < 3 || points.size() > 4 * std::size_t{kMaxCells}) return std::nullopt;
    double nearest = HUGE_VAL;
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Point& point : points) {
        if (!std::isfinite(point.x + point.y)) return std::nullopt;
        for (std::size_t other = 0; other < xs.size(); ++other)
            nearest = std::min(nearest, std::hypot(point.x - xs[other], point.y - ys[other]));
        xs.push_back(point.x);
        ys.push_back(point.y);
    }
    // Cells that were placed by hand are a little off.
    const double tolerance = 0.15 * nearest;
    const std::optional<Lines> across = nearest > 0 ? linesOf(xs, tolerance) : std::nullopt;
    const std::optional<Lines> down = across ? linesOf(ys, tolerance) : std::nullopt;
    // Equal steps are a chessboard's black squares.
    if (!down || std::abs(std::log(across->step / down->step)) < 0.15) return std::nullopt;
    GridFit fit{{}, across->step > down->step};
    const int parity = (across->indices[0] + down->indices[0]) & 1;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const int x = across->indices[index];
        const int y = down->indices[index];
        if (((x + y) & 1) != parity) return std::nullopt;
        fit.cells.push_back(fit.flatTop ? Coord{x, (y - x - parity) / 2} : Coord{(x - y - parity) / 2, y});
    }
    return fit;
}

int symmetriesOf(std::vector<Coord> shape) {
    const std::vector<Coord> start = shiftedToStart(shape);
    int count = 0;
    for (int pose = 0; pose < 12; ++pose) {
        count += shiftedToStart(shape) == start;
        for (Coord& cell : shape) cell = pose == 5 ? mirrored(cell) : turned(cell);
    }
    return count;
}

}  // namespace sw::hex
