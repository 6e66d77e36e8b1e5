#include "games/hex/author/shapes.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <string_view>

#include "review/brief.h"

namespace sw::hex {
namespace {

/// Rows from the top, each centered, with a dot for a gap. Solid kinds, hollow ones and others take turns.
constexpr std::array<std::array<std::string_view, 4>, 18> kDrawings{{
    // Hexagon
    {"oo/ooo/oo", "oo/ooo/oooo/ooo/oo", "ooo/oooo/ooooo/oooo/ooo", "ooo/oooo/ooooo/oooo/ooooo/oooo/ooo"},
    // Ring
    {"oo/ooo/o..o/ooo/oo", "ooo/oooo/oo.oo/oooo/ooo", "oo/ooo/oooo/oo.oo/oooo/ooo/oo",
     "ooo/oooo/oo.oo/oo..oo/oo.oo/oooo/ooo"},
    // Heart
    {"o.o/oooo/ooo/oo/o", "o..o/ooooo/oooo/ooo/oo/o", "oo.oo/oooooo/ooooo/oooo/ooo/oo/o"},
    // Diamond
    {"o/oo/ooo/oo/o", "o/oo/ooo/oooo/ooo/oo/o", "o/oo/ooo/oooo/ooooo/oooo/ooo/oo/o"},
    // Bridge
    {"oo.oo/oooo/oo.oo", "o..o/oo.oo/oooo/oo.oo/o..o", "oo..oo/oo.oo/oooooo/oo.oo/oo..oo",
     "oo.oo/oo..oo/ooooo/oooooo/ooooo/oo..oo/oo.oo"},
    // Hourglass
    {"ooo/oo/o/oo/ooo", "oooo/ooo/oo/ooo/oooo", "ooo/oooo/ooo/oo/ooo/oooo/ooo",
     "ooooo/oooo/ooo/oo/ooo/oooo/ooooo"},
    // Triangle
    {"o/oo/ooo/oooo", "o/oo/ooo/oooo/ooooo", "oo/ooo/oooo/ooooo/oooo", "oo/ooo/oooo/ooooo/oooooo/ooooo"},
    // Islands
    {"oo/ooo/oo/./oo/ooo/oo", "ooo/oooo/ooo/../ooo/oooo/ooo", "oooo/ooooo/oooo/./oooo/ooooo/oooo"},
    // Star
    {"o/oooo/ooo/oooo/o", "o/oo/ooooo/oooo/ooooo/oo/o", "o/oo/ooooo/oooooo/ooooo/oooooo/o.o.o"},
    // Tower
    {"oo/ooo/oo/ooo/oo", "ooo/oo/ooo/oo/ooo/oo/ooo", "ooo/oooo/ooo/oooo/ooo/oooo/ooo"},
    // Horseshoe
    {"o..o/oo.oo/oooo/ooo", "o..o/oo.oo/oo..oo/oo.oo/oooo/ooo", "oo.oo/oo..oo/oo.oo/oooooo/ooooo/oooo"},
    // Tree
    {"o/oo/ooo/oooo/o", "o/oo/ooo/oooo/ooooo/oo", "o/oo/ooo/oooo/ooo/oooo/ooooo/oo"},
    // Shield
    {"ooo/oooo/ooo/oo", "oooo/ooooo/oooo/ooo/oo", "ooooo/oooo/ooooo/oooo/ooo/oo/o"},
    // Eight
    {"oo/o.o/oo/o.o/oo", "oo/ooo/o..o/ooo/o..o/ooo/oo", "ooo/oooo/oo.oo/oooo/oo.oo/oooo/ooo"},
    // Crown
    {"o.o.o/oooo/ooo", "o.o.o/oooo/ooooo/oooo", "o.o.o/oooooo/ooooo/oooo/ooooo"},
    // Mushroom
    {"oo/ooo/oooo/o/oo", "ooo/oooo/ooooo/oo/ooo", "ooo/oooo/ooooo/oooooo/o/oo/ooo"},
    // Arch
    {"ooo/oooo/oo.oo/o..o", "oo/ooo/oooo/oo.oo/oo..oo", "oooo/ooooo/oooooo/oo.oo/oo..oo/oo.oo"},
    // Butterfly
    {"o..o/ooooo/oo/o.o", "oo.oo/oooo/ooo/oooo/o...o", "oo.oo/oooooo/ooo/oooo/oo.oo",
     "oo..oo/ooooo/oooooo/ooo/oooo/oo.oo"},
}};
static_assert(kDrawings.size() % Brief::kStyleStride == 0);

/// The same kinds with flat tops: columns from the middle outward, each from the top. Every other one lies
/// half a cell lower.
constexpr std::array<std::array<std::string_view, 4>, kDrawings.size()> kFlatDrawings{{
    {"ooo/oo", "oooo/ooo/.oo", "ooooo/oooo/.ooo", "ooooooo/oooooo/.ooooo"},
    {"o..o/ooo/.oo", "oo.oo/oooo/.ooo", "oo..oo/ooooo/.oooo", "oo..oo/oo.oo/.oooo/.ooo"},
    {".ooo/ooo/.o", ".oooo/oooo/.oo", ".ooooo/ooooo/oooo/oo"},
    {"ooo/oo/.o", "oooo/ooo/.oo/.o", "oooooo/ooooo/.oooo/..o"},
    {".o/oo/ooo", ".oo/.o/oooo/ooo", "..o/.oo/ooooo/oooo"},
    {"ooo/oo/o.o", "ooooo/o..o/o...o", "ooooo/oooo/oo.oo", "oooooo/oo.oo/oo..oo/o...o"},
    {"oooo/.oo/...o", "ooooo/.ooo/...oo/...o", "ooooo/oooo/..ooo/...o", "oooooo/ooooo/..oooo/...oo"},
    {"ooo.ooo/oo..oo", "ooo.ooo/oo..oo/.o...o", "ooo.ooo/oo..oo/ooo.ooo"},
    {"ooooo/.oo/.o.o", "ooooo/.oo/.ooo/o..o", "ooooo/oooo/.ooo/o..o"},
    {"ooooo/oooo", "oooooo/ooooo", "oooooo/ooooo/o.oo.o"},
    {"..oo/ooo/.oo", "...oo/oooo/.ooo", "...oo/..oo/ooooo/oooo"},
    {"ooooo/ooo/...o", "oooooo/oooo/..o.o", "ooooooo/ooooo/..oooo"},
    {"oooo/ooo/oo", "ooooo/oooo/ooo", "oooooo/ooooo/ooooo"},
    {"o.o.o/oooo", "o.o.o/oooo/.o.o", "o..o..o/oooooo/.oo.oo"},
    {"oooo/.oo/ooo", "oooo/.oo/oooo", "ooooo/.ooo/ooooo"},
    {"oooo/oo/.o", "ooooo/oo..o/.oo", "oooooo/ooo.o/.oo/.oo"},
    {"oo/ooo/.oo", "oo/oooo/.ooo", "oo/oo/ooooo/oooo"},
    {".oo/ooo/o..o", ".ooo/oooo/oo.oo", ".ooo/oooo/oo.oo/oo.o"},
}};

Shape flatShapeDrawnAs(std::string_view drawing) {
    std::set<Coord> cells;
    const auto middle = static_cast<int>(drawing.find('/')) / 2;
    for (int column = 0, row = -middle; const char cell : drawing) {
        for (const int q : {column, -column}) {
            if (cell == 'o') cells.insert({q, row + (column % 2 - q) / 2});
        }
        row = cell == '/' ? -middle : row + 1;
        column += cell == '/';
    }
    return {cells.begin(), cells.end()};
}

Shape shapeDrawnAs(std::string_view drawing) {
    Shape shape;
    const auto rows = static_cast<int>(std::ranges::count(drawing, '/')) + 1;
    for (int r = -rows / 2; !drawing.empty(); ++r) {
        const std::string_view row = drawing.substr(0, drawing.find('/'));
        drawing.remove_prefix(std::min(drawing.size(), row.size() + 1));
        const auto first = static_cast<int>(std::floor((1.0 - static_cast<double>(row.size()) - r) / 2));
        for (int q = first; const char cell : row) {
            if (cell == 'o') shape.push_back({q, r});
            ++q;
        }
    }
    return shape;
}

/// Lower comes first. The point is measured from the board's middle.
double rankIn(Pattern pattern, Point point) {
    constexpr double kTieBreak = 0.1;
    constexpr double kCircle = 2.6;
    const double x = std::abs(point.x);
    const double y = std::abs(point.y);
    const double reach = std::hypot(x, y);
    switch (pattern) {
        case Pattern::Middle: return reach;
        case Pattern::Belt: return y - kTieBreak * x;
        case Pattern::Spine: return x + kTieBreak * y;
        case Pattern::Circle: return std::abs(reach - kCircle);
        case Pattern::Cross: return std::abs(x - y) - kTieBreak * reach;
        case Pattern::Rim: return -reach;
        case Pattern::Sides: return kTieBreak * y - x;
        case Pattern::Top: return point.y + kTieBreak * x;
        case Pattern::Bottom: return kTieBreak * x - point.y;
    }
    return 0;
}

}  // namespace

int kindsOfShape() {
    return static_cast<int>(kDrawings.size());
}

std::vector<Shape> shapesOfKind(int kind, bool flatTop) {
    std::vector<Shape> shapes;
    for (const std::string_view drawing : (flatTop ? kFlatDrawings : kDrawings).at(kind)) {
        if (!drawing.empty()) shapes.push_back(flatTop ? flatShapeDrawnAs(drawing) : shapeDrawnAs(drawing));
    }
    return shapes;
}

std::vector<Shape> pairsIn(const Shape& shape, Pattern pattern, bool flatTop) {
    // Flat tops are pointed ones with the axes swapped.
    const auto across = [=](Coord cell) { return flatTop ? centerOf(transposed(cell)).y : centerOf(cell).x; };
    const auto down = [=](Coord cell) { return flatTop ? centerOf(transposed(cell)).x : centerOf(cell).y; };
    const auto [left, right] = std::ranges::minmax(shape, {}, across);
    const auto [top, bottom] = std::ranges::minmax(shape, {}, down);
    const Point middle{(across(left) + across(right)) / 2, (down(top) + down(bottom)) / 2};
    Shape cells = shape;
    std::ranges::stable_sort(cells, {}, [&](Coord cell) {
        return std::lround(1000 * rankIn(pattern, {across(cell) - middle.x, down(cell) - middle.y}));
    });
    std::set<Coord> unpaired(shape.begin(), shape.end());
    std::vector<Shape> pairs;
    for (const Coord cell : cells) {
        if (unpaired.erase(cell) == 0) continue;
        pairs.push_back({cell});
        const double opposite = 2 * middle.x - across(cell);
        const Coord twin =
            flatTop ? transposed(cellAt({down(cell), opposite})) : cellAt({opposite, down(cell)});
        if (unpaired.erase(twin) > 0) pairs.back().push_back(twin);
    }
    return pairs;
}

}  // namespace sw::hex
