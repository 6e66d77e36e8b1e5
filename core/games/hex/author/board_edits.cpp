#include "games/hex/author/board_edits.h"

#include <algorithm>
#include <cstdlib>

#include "base/edit_error.h"
#include "games/hex/author/cell_edits.h"
#include "games/hex/rules/tops.h"

namespace sw::hex {
namespace {

template <class Test>
std::vector<Coord> cellsWhere(Test test) {
    std::vector<Coord> cells = hexagon(8);
    std::erase_if(cells, [&](Coord cell) { return !test(cell.q, cell.r, -cell.q - cell.r); });
    return cells;
}

}  // namespace

std::vector<ShapePreset> shapePresets() {
    using std::abs;
    return {
        {"Hexagon of 7", hexagon(1)},
        {"Hexagon of 19", hexagon(2)},
        {"Hexagon of 37", hexagon(3)},
        {"Hexagon of 61", hexagon(4)},
        {"Ring", cellsWhere([](int q, int r, int s) { return std::max({abs(q), abs(r), abs(s)}) / 2 == 1; })},
        {"Triangle", cellsWhere([](int q, int r, int s) { return std::max({q, r, s}) <= 2; })},
        {"Diamond", cellsWhere([](int q, int /*r*/, int s) { return abs(q) <= 2 && abs(s) <= 2; })},
        {"Rectangle", cellsWhere([](int q, int r, int s) { return abs(r) <= 2 && abs(q - s) <= 4; })},
        {"Star", cellsWhere([](int q, int r, int s) {
             return std::max({q, r, s}) <= 2 || std::min({q, r, s}) >= -2;
         })},
        {"Hourglass",
         cellsWhere([](int q, int r, int s) { return abs(r) <= 3 && abs(q - s) <= abs(r) + 2; })},
    };
}

void reshape(Level& level, std::vector<Coord> shape) {
    if (level.flatTop) {
        std::ranges::transform(shape, shape.begin(), transposed);
        std::ranges::sort(shape);
    }
    std::erase_if(level.cells, [&](const Cell& cell) { return !std::ranges::binary_search(shape, cell.at); });
    for (const Coord at : shape) cellAt(level, at);
}

void transform(Level& level, Coord (*map)(Coord)) {
    for (Cell& cell : std::exchange(level.cells, {})) {
        cell.at = map(cell.at);
        cellAt(level, cell.at) = cell;
    }
    if (!level.info.solution) return;
    for (sw::Move& move : *level.info.solution) std::get<Move>(move).cell = map(std::get<Move>(move).cell);
}

}  // namespace sw::hex
